#!/usr/bin/env bash
# handout_test.sh PARLOR [EXERCISE...]: exports each handout and uses it as a student would.
# It starts Bazel itself, so .ci/run calls it rather than `bazel test`.
set -euo pipefail

parlor=$(realpath -s "$1")
checkout=$(realpath "$(dirname "$0")/../..")
scratch=$(mktemp -d)
# Every handout takes this place in turn, so that they share one Bazel server.
handout=$scratch/handout
log=$scratch/log
exercises=("${@:2}")
((${#exercises[@]} > 0)) || exercises=(forty_two nim yahtzee)

clean_up() {
  if cd "$handout" 2>/dev/null; then tools/bazel shutdown >/dev/null 2>&1 || true; fi
  chmod -R u+w "$scratch"
  rm -rf "$scratch"
}
trap clean_up EXIT

fail() {
  tail -n 60 "$log"
  echo "FAILED: $name: $*"
  exit 1
}

# expect STATUS COMMAND...: runs the command, with its output in $log.
expect() {
  local status=0
  "${@:2}" >"$log" 2>&1 </dev/null || status=$?
  ((status == $1)) || fail "'${*:2}' ended with status $status, not $1"
}

says() { tr -s ' \n' ' ' <"$log" | grep -qF -- "$1" || fail "it should say '$1'"; }
never_says() { ! grep -qF -- "$1" "$log" || fail "it should not say '$1'"; }
tool() { tools/bazel run "//starter/$name:$1" -- "${@:2}"; }

export_handout() {
  cd "$scratch"
  expect 0 "$parlor" handout "$1" "$scratch/$name"
  mkdir -p "$handout"
  find "$handout" -mindepth 1 -delete
  cp -a "$scratch/$name/." "$handout"
  cd "$handout"
  echo "startup --output_base='$scratch/output'" >user.bazelrc
  echo "build --sandbox_add_mount_pair=/tmp" >>user.bazelrc # Bazel itself may be installed there.
}

try_the_starter() {
  expect 1 ./check
  never_says "grade F"
  says "So far: "
  says "Next: "
  says "The rule: docs/$name.md:"
  never_says $'\e['
  local task
  task=$(sed -n 's/^Next: \([a-z_]*\):.*/\1/p' "$log")
  expect 0 ./hint "$task"
  says "Hint 1 of"
  never_says "Hint 2 of"
  expect 0 tool check --hint "$task"
  says "Hint 2 of"
  expect 1 ./hint
  says "Hint 1 of"
  never_says "So far"
  expect 0 tools/bazel build //...
  expect 3 tools/bazel test //...
  says "FAILED $task: "
  never_says "GetParam"
}

break_the_starter() {
  local main=starter/$name/$name.cpp
  printf 'int main() {\n  int count = 0\n  return count;\n}\n' >"$main"
  expect 1 ./check card_order
  says "starter/$name/$name.cpp:2: int count = 0 A semicolon"
  says "[ ] "
}

# Only an exercise whose visible tests play the game.
crash_in_c() {
  printf 'int main(int argc, char** argv) {\n  int* new = argv[argc] ? &argc : 0;\n  return *new;\n}\n' \
    >"starter/$name/$name.c"
  expect 1 ./check
  says "starter/$name/$name.c:3: return *new; The program used a null pointer"
  never_says "Both "
  expect 134 env -C docs ../play
  says "starter/$name/$name.c:3: return *new; The program used a null pointer"
  expect 0 ./hint Stage 2
  says "for asking"
  expect 1 ./check --json
  says '"id": "sign_off", "manual": true, "mark": null, "max_score": 0, "note": "", "score": null'
  rm "starter/$name/$name.c"
}

# A test that is linked with the student's code, and a game that no test plays.
break_a_class_and_the_game() {
  sed -i 's/frozen_.at(0)/frozen_.at(size())/' "starter/$name/cupofdice.cpp"
  expect 1 ./check
  says "frozen_.at(size()) = false; Index out of range"
  says "[ ] chance"
  break_the_starter
}

misplace_a_file() {
  mv "starter/$name/$name.cpp" .
  expect 1 ./check
  says "$name.cpp is in the top folder"
  says "so the starter's is used"
  mv "$name.cpp" "starter/$name/$name.cpp.txt"
  expect 1 ./check
  says "Rename it to $name.cpp."
  mv "starter/$name/$name.cpp.txt" "starter/$name/$name.cpp"
  : >"starter/$name/$name.cpp:Zone.Identifier"
  expect 1 tool check
  says "So far: "
  rm "starter/$name/$name.cpp:Zone.Identifier"
}

forget_the_build_file() {
  cp "starter/$name/BUILD" "$scratch/BUILD"
  cp -r "$checkout/solutions/$name/." "starter/$name"
  cp "$scratch/BUILD" "starter/$name"
  expect 1 ./check
  says "BUILD does not list smallstraight.cpp"
  grep -vx ' *"smallstraight.cpp",' "$checkout/solutions/$name/BUILD" >"starter/$name/BUILD"
  expect 1 ./check
  says "Your game needs smallstraight.cpp"
  sed -i 's/"chance.cpp",/"chance.cpp"/' "starter/$name/BUILD"
  expect 1 ./check
  says "a comma is missing"
}

# As on another kind of processor, and with the modes that some programs unzip with.
build_the_checker() {
  expect 1 taskset -c 0 ./check --json # One process, which must agree with several.
  sed -n '/^{/,$p' "$log" >"$scratch/ready_built"
  printf '\177ELF\0' >.parlor/checker
  chmod -x check play .parlor/run.sh
  expect 1 sh check --json
  says "Building the checker"
  sed -n '/^{/,$p' "$log" | cmp - "$scratch/ready_built" || fail "the two checkers should agree"
  expect 1 ./check
  never_says "Building the checker"
}

# As a class, so that they are graded side by side.
grade_archive_and_folder() {
  local class=$scratch/$name-class grades=$scratch/$name-grades
  mkdir "$class"
  cp "$name-submission.tar.gz" "$class/archive.tar.gz"
  cp -r "starter/$name" "$class/folder"
  [[ $name != forty_two ]] || tar -czf "$class/whole.tar.gz" --exclude='*-submission.tar.gz' .
  expect 0 "$parlor" grade "$name" "$class" --class --out "$grades"
  expect 0 diff <(sed -n 's/^archive,//p' "$grades/grades.csv") \
    <(sed -n 's/^folder,//p' "$grades/grades.csv")
  local letter=A
  [[ $name != nim ]] || letter=open # Its own_ideas wait for a person.
  expect 1 grep -vE "^(student,|[a-z]+,1[01][0-9],100,$letter,graded,)" "$grades/grades.csv"
}

# A student has a repository where the reference has a bundle.
unbundle_history() {
  [[ -f starter/$name/history.bundle ]] || return 0
  expect 0 git clone --no-checkout "starter/$name/history.bundle" "$scratch/clone"
  mv "$scratch/clone/.git" "starter/$name"
  rm -r "starter/$name/history.bundle" "$scratch/clone"
}

hand_in_the_reference() {
  cp -r "$checkout/solutions/$name/." "starter/$name"
  unbundle_history
  expect 0 tools/bazel test //...
  expect 0 ./check
  says "Everything that can be checked here passes"
  expect 0 ./submit
  says "It builds with the grader's flags"
  says "$(sha256sum <"$name-submission.tar.gz" | cut -d' ' -f1)"
  never_says "Warning"
  grade_archive_and_folder
}

# It has no BUILD file of its own.
try_an_instructors_own() {
  cd "$scratch"
  expect 0 "$parlor" new "$scratch/source/$name"
  sed -i 's/^    # visible: \[three\].*/    visible: [three]/' "source/$name/exercise.yaml"
  export_handout "$scratch/source/$name"
  expect 1 ./check
  says "Next: adding: three"
  expect 3 tools/bazel test "//starter/$name:tests"
  cp "$scratch/source/$name/reference/sum.c" "starter/$name"
  expect 0 tools/bazel test //...
  expect 0 bash -c "echo 4 5 | tools/bazel run //starter/$name"
  says "Total: 9"
}

name=lab
try_an_instructors_own
for name in "${exercises[@]}"; do
  export_handout "$name"
  try_the_starter
  case $name in
    forty_two) crash_in_c; build_the_checker ;;
    nim) misplace_a_file ;;
    yahtzee) break_a_class_and_the_game; forget_the_build_file ;;
  esac
  hand_in_the_reference
  echo "$name: its handout works ($SECONDS s so far)"
done

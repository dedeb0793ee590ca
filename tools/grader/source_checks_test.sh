#!/bin/bash
# Grades a class on an exercise of source checks alone, with every form that a history can take.
set -euo pipefail
parlor=$(realpath -s "$1")
cd "$(mktemp -d "${TEST_TMPDIR:-/tmp}/source-checks.XXXXXX")"
export GIT_CONFIG_GLOBAL=/dev/null GIT_CONFIG_NOSYSTEM=1
git() { command git -c user.name=Ada -c user.email=ada@example.com -c init.defaultBranch=main "$@"; }

mkdir -p beans/starter beans/reference class
cat >beans/exercise.yaml <<'END'
format: 1
name: beans
title: Beans
programs: {beans: beans.c}
tasks:
  - {id: names, title: Names, points: 60, source: {naming: 0}}
  - {id: history, title: History, points: 40, source: {history: 4}}
END
printf 'int main(void) {\n}\n' >beans/starter/beans.c
printf 'int main(void) {\n  int beans, piles, turn, player;\n}\n' >beans/reference/beans.c

# commit FOLDER MESSAGE...
commit() {
  local folder=$1 message
  shift
  git init --quiet "$folder"
  for message; do
    echo "$message" >>"$folder/notes.txt"
    git -C "$folder" add notes.txt
    git -C "$folder" commit --quiet -m "$message"
  done
}

good=("Count the beans" "Add a second pile" "Take turns" "Name the winner")
commit full "${good[@]}"
git -C full bundle create --quiet ../beans/reference/history.bundle --all

# student NAME SCORE
student() {
  mkdir -p "class/$1"
  cp beans/reference/beans.c "class/$1"
  echo "$1,$2,graded" >>expected
}

student repository 100
cp -r full/.git class/repository
student packed 100
cp -r full/.git class/packed
git -C class/packed gc --quiet
student bundle 100
git -C full bundle create --quiet ../class/bundle/history.bundle HEAD
student shallow 80
git clone --quiet --depth 2 "file://$PWD/full" shallow
mv shallow/.git class/shallow
student stray_file 100
cp -r full/.git class/stray_file
echo "[.ShellClassInfo]" >class/stray_file/.git/refs/desktop.ini
student bad_config 100 # Git would stop at this file if it read it.
cp -r full/.git class/bad_config
echo "[not a configuration" >class/bad_config/.git/config

student vague 70
commit class/vague "Initial commit" "Update beans.c" "Count the beans" "wip"
echo more >>class/vague/notes.txt
git -C class/vague stash --quiet
student old_bundle 100
cp -r full/.git class/old_bundle
git -C class/vague bundle create --quiet ../old_bundle/history.bundle --all

student no_commits 60
git init --quiet class/no_commits
student enclosed 60
cp -r full/.git .git
student pointer 60
echo "gitdir: $PWD/full/.git" | tee class/pointer/.git >class/pointer/history.bundle
student cut_bundle 60
head -c 300 beans/reference/history.bundle >class/cut_bundle/history.bundle
student poor_name 30
sed -i 's/beans/b/' class/poor_name/beans.c

"$parlor" grade "$PWD/beans" "$PWD/class" --class --out "$PWD/grades"
diff <(sort expected) <(tail -n +2 grades/grades.csv | cut -d, -f1,2,5 | sort)
grep -q 'beans.c:2.*Rename "b"' grades/students/poor_name/feedback.txt
grep -q 'git cannot read it' grades/students/cut_bundle/results.json
grep -q 'No git history' grades/students/enclosed/feedback.txt

# So deep an expression overflows libclang's stack, which must not read as a score of 0.
mkdir -p crash/deep
printf 'int main(void) { int beans = %s1; }\n' "$(printf '%300000s' '' | tr ' ' '!')" >crash/deep/beans.c
"$parlor" grade "$PWD/beans" "$PWD/crash" --class --out "$PWD/crashed" && exit 1
grep -q '^deep,,100,,error' crashed/grades.csv

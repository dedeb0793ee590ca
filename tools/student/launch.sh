#!/usr/bin/env bash
# launch.sh EXERCISE TARGET [ARGUMENT...]: `bazel run` without Bazel's chatter, from any folder.
# A handout's check, play, hint and submit call this.
set -euo pipefail
export PARLOR_STUDENTS_FOLDER=$PWD
cd "$(dirname "$0")/../.."
readonly package=starter/$1 target=$2

# Changes with all that the tools are built from. The student's own code is no part of that, so after
# an edit there is no need to wait for Bazel.
fingerprint() {
  {
    pwd
    grep -rlZ '#include "tools/' "$package" |
      xargs -0 stat -c '%n %s %y' .bazelrc user.bazelrc "$package"/{BUILD,.manifest} /var/lib/dpkg/status || true
    find tools "$package/referee" -type f -printf '%p %s %T@\n' || true
  } 2>/dev/null | cksum | cut -d' ' -f1
}

explain_failure() {
  local line
  if line=$(grep -m1 -oP "BUILD:\K\d+(?=:\d+: Implicit string concatenation)" "$1"); then
    echo "$package/BUILD lacks a comma before the name in line $line, most likely at the end of the line above."
  elif grep -F "/$package/BUILD:" "$1"; then
    echo "Bazel cannot use $package/BUILD. The first number after BUILD: is the line to look at."
    echo "Each name in a list needs its quotes, and a comma after it."
  else
    tail -n 20 "$1"
  fi
}

# Has Bazel build the target, and keeps the script that starts it.
build() {
  [[ -e bazel-bin ]] || echo "Setting up. The first time, this takes a few minutes." >&2
  bash tools/bazel --install-packages tools/student.packages
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  if ! bash tools/bazel run --script_path="$scratch/run" "//$package:$target" >"$scratch/log" 2>&1 </dev/null; then
    explain_failure "$scratch/log" >&2
    exit 2
  fi
  rm -f "${script%.*}".*
  install -D "$scratch/run" "$script"
}

script=bazel-bin/$package/state/$target.$(fingerprint)
[[ -f $script ]] || (build)
exec bash "$script" "${@:3}"

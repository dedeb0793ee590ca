#!/usr/bin/env bash
# launch.sh EXERCISE TARGET [ARGUMENT...]: `bazel run` without Bazel's chatter, from any folder.
# A handout's check, play, hint and submit call this.
set -euo pipefail
export PARLOR_STUDENTS_FOLDER=$PWD
cd "$(dirname "$0")/../.."

[[ -e bazel-bin ]] || echo "Setting up. The first time, this takes a few minutes." >&2
bash tools/bazel --install-packages tools/student.packages

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if ! bash tools/bazel run --script_path="$scratch/run" "//starter/$1:$2" >"$scratch/log" 2>&1 </dev/null; then
  if line=$(grep -m1 -oP "BUILD:\K\d+(?=:\d+: Implicit string concatenation)" "$scratch/log"); then
    echo "starter/$1/BUILD lacks a comma before the name in line $line, most likely at the end of the line above." >&2
  elif grep -F "/starter/$1/BUILD:" "$scratch/log" >&2; then
    echo "Bazel cannot use starter/$1/BUILD. The first number after BUILD: is the line to look at." >&2
    echo "Each name in a list needs its quotes, and a comma after it." >&2
  else
    tail -n 20 "$scratch/log" >&2
  fi
  exit 2
fi
bash "$scratch/run" "${@:3}"

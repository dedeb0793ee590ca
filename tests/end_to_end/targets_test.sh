#!/usr/bin/env bash
# Holds the targets and paths that the docs name.
# It starts Bazel itself, so .ci/run calls it rather than `bazel test`.
set -euo pipefail
cd "$(dirname "$0")/../.."

targets=(
  //:{grade,handout,install,package,parlor}
  //starter:{check,hint,play,submit}
  //starter/{forty_two,nim,yahtzee,yahtzee_bot,lessons/29_headers}{,:check,:hint,:play,:submit,:tests}
  //starter/yahtzee:{testscoreentry,testunfreeze}
  //tests/nim:unit_test
  //tools/{benchmark,inspect,mutate}
)
tools/bazel query "set(${targets[*]})" >/dev/null
ls bazel-bin/tools/inspect/inspect \
  tools/package/scripts/slurm_array.sh tools/rules/{exercise,repositories,student}.bzl >/dev/null

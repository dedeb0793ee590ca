#!/usr/bin/env bash
# without_bazel.sh GAME: the lines under "Without Bazel" on the game's page build its starter.
set -euo pipefail

lines=$(sed -n '/^### Without Bazel/,$s/^    //p' "docs/$1.md")
cp -rL "starter/$1" "$TEST_TMPDIR"
cd "$TEST_TMPDIR/$1"
echo 'int main(void) { return 0; }' >"$1.c"
bash -exc "$lines"
[[ -x $1 ]]

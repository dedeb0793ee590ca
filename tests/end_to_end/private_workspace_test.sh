#!/usr/bin/env bash
# Follows docs/authoring.md to a C++ suite in a workspace that depends on Parlor by a git URL.
# It starts Bazel itself, so .ci/run calls it rather than `bazel test`.
set -euo pipefail

parlor=$(realpath -s "$1")
checkout=$(realpath "$(dirname "$0")/../..")
guide=$checkout/docs/authoring.md
scratch=$(mktemp -d)
trap 'cd "$scratch/private" && tools/bazel clean --expunge 2>/dev/null; rm -rf "$scratch"' EXIT

# block LANGUAGE N: the Nth block of that language in the guide.
block() { awk -v start="\`\`\`$1" -v n="$2" '/^```/ { inside = ($0 == start && ++seen == n); next } inside' "$guide"; }

git clone -q "$checkout" "$scratch/parlor"
mkdir -p "$scratch/private/tools"
cd "$scratch/private"
cp "$checkout"/{.bazelrc,.bazelversion} .
cp "$checkout"/tools/{bazel,*.packages} tools
[[ -z ${PARLOR_TEST_CACHE:-} ]] || echo "build --disk_cache=$PARLOR_TEST_CACHE" >user.bazelrc

for step in 1 2 3 4; do block sh $step | grep -v '^parlor ' | bash -e; done
block starlark 1 | sed "s|PARLOR_URL|file://$scratch/parlor|; s|PARLOR_COMMIT|$(git -C "$checkout" rev-parse HEAD)|" >WORKSPACE
block starlark 2 >longest/BUILD
block cpp 1 >longest/suite.cpp

# The test would compile all of Parlor again, so it is analysed, and its command is run here.
tools/bazel build --nobuild //longest:longest_test
tools/bazel build //longest
"$parlor" verify bazel-bin/longest/longest
mkdir ada_example
cp longest/reference/longest.c ada_example
"$parlor" grade bazel-bin/longest/longest ada_example
grep -q FindsALongWordAtTheEnd grades/longest/students/ada_example/results.json
grep -q '^ada_example,10,10,' grades/longest/grades.csv

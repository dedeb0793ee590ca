#!/usr/bin/env bash
# Runs clang-format, buildifier, shellcheck, oxlint, tsc and clang-tidy.
# Its arguments go to `bazel build`.
set -euo pipefail
cd "$(dirname "$0")/../.."
tools/bazel --install-packages tools/lint/lint.packages

cache=${XDG_CACHE_HOME:-$HOME/.cache}/parlor
folder=$cache/buildifier
PATH=$PATH:$folder/bin
if ! command -v buildifier >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo "Put buildifier on PATH, or micromamba, with which this script installs it." >&2
    exit 1
  fi
  micromamba create -y -q -p "$folder" -c conda-forge buildifier
fi

# The linter and the type checker of the pages' scripts.
scripts=$cache/script-linters
PATH=$PATH:$scripts/node_modules/.bin
[[ -x $scripts/node_modules/.bin/tsc ]] ||
  npm install --silent --no-audit --no-fund --prefix "$scripts" typescript@5.6.3 oxlint@1.16.0

# Nearly every file includes these, so clang-tidy gets them ready parsed. More of them would slow it
# down. They are parsed here and not by Bazel, which would keep them past an upgrade of the system.
parsed_headers=$cache/clang-tidy.pch
parse() {
  printf '#include <%s>\n' algorithm filesystem map optional set string vector "${@:2}" |
    clang++-22 -std=c++20 -fpch-instantiate-templates -x c++-header - -o "$1"
}
parse "$parsed_headers"
parse "$parsed_headers.for_tests" gtest/gtest.h

# Sample submissions and the one-line Nim are bad on purpose.
files() {
  git ls-files -z --cached --others --exclude-standard -- "$@" \
    ':!*/samples/*' ':!*/example_class/*' ':!*/downloads/*' ':!*/testdata/*' ':!starter/nim/nim.cpp' ':!starter/lessons/03_errors/main.cpp'
}

# Bazel 7 has no other home for these rules, and student_tools() takes its game's name.
ignored=-native-sh-binary,-native-sh-test,-native-cc-info,-native-cc-common,-duplicated-name

status=0
files '*.c' '*.cpp' '*.h' | xargs -0 clang-format-19 --dry-run -Werror || status=1
files BUILD '*/BUILD' WORKSPACE '*.bzl' | xargs -0 buildifier -mode=check -lint=warn -warnings=$ignored || status=1
files '*.sh' '*.bash' tools/bazel .ci/run | xargs -0 shellcheck || status=1
files '*.js' | xargs -0 oxlint --deny-warnings || status=1
# The scripts of one folder make one page, and share their names.
for page in tools/course/{marking,report,similarity,term}/templates; do
  tsc --noEmit --strict --allowJs --checkJs --target es2023 "$page"/*.js || status=1
done
tools/bazel build "$@" --keep_going --aspects=//tools/lint:clang_tidy.bzl%clang_tidy \
  --aspects_parameters=parsed_headers="$parsed_headers" \
  --output_groups=clang_tidy -- //... //starter/{forty_two,nim,yahtzee}:tests || status=1
exit $status

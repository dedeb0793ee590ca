#!/bin/sh
# run.sh COMMAND [ARGUMENT...]: starts the checker, and builds it first if it does not run here.
set -eu
here=$(dirname "$(realpath "$0")")
root=$(dirname "$here")

# In a course's handout each exercise has a folder, perhaps with a checker of its own. Until one is
# chosen, the common checker walks the course.
package="{{package}}"
own=$here
if [ -f "$here/course" ]; then
  package=${PARLOR_PACKAGE:-}
  own=$here/exercises/${package##*/}
fi
kit=$here
[ ! -f "$own/checker" ] || kit=$own
built=$here/kept/$(uname -m)-$(cksum <"$kit/source.tar.gz" | cut -d ' ' -f 1)

fail() {
  printf '%s\n' "$@" >&2
  exit 2
}

# Prints each second how many of the files in PROGRAM.units are compiled.
show_progress() {
  while [ -d "$folder" ]; do
    printf '\rBuilding the %s for this computer. This happens only once: %s of %s' "$1" \
      "$(find "$folder" -name '*.o' | wc -l)" "$(wc -l <"$folder/$1.units")"
    sleep 1
  done
}

# build PROGRAM COMPILER_FLAG LINKER_FLAG: compiles it from source.tar.gz.
build() (
  command -v g++ >/dev/null ||
    fail "g++ is not installed. On Debian or Ubuntu, type:" "  sudo apt-get install g++"
  mkdir -p "$built"
  folder=$(mktemp -d "$built/source.XXXXXX")
  tar -xzf "$kit/source.tar.gz" -C "$folder"
  show_progress "$1" >&2 &
  trap 'kill $!; rm -rf "$folder"; echo >&2' EXIT
  trap 'exit 130' INT TERM
  cd "$folder"
  {
    xargs -P "$(nproc)" -I{} g++ -std=c++20 -Og -w -I. -Ilibraries "$2" -c {} -o {}.o <"$1.units" &&
      sed 's/$/.o/' "$1.units" | xargs g++ -s -o "$1" -Wl,--no-as-needed "$3"
  } >log 2>&1 || fail "" "$(tail -n 20 log)" "The $1 could not be built. It needs g++ 11 or later."
  mv "$1" "$built"
)

[ "$(uname -s)" = Linux ] || fail "These commands need Linux. See 'Setting up' in docs/students.md."

# Some programs that unzip forget which files may be run.
chmod +x "$root/check" "$root/hint" "$root/play" "$root/submit" "$root/tools/bazel" \
  "$here/run.sh" "$kit/checker" "$here/inspect" 2>/dev/null || true

checker=$kit/checker
if ! { "$checker" --runs; } >/dev/null 2>&1; then
  checker=$built/checker
  [ -x "$checker" ] || build checker -pthread -pthread
fi

# The style checks need libclang, version 17 or later.
llvm=$(printf '%s\n' /usr/lib/llvm-1[7-9]/include/clang-c /usr/lib/llvm-[2-9]?/include/clang-c |
  sed -n 's|^/usr/lib/llvm-\([0-9]*\)/.*|\1|p' | tail -n 1)
if [ -n "$llvm" ] && [ -n "$package" ] && [ -f "$here/inspect" ] && { [ "$1" = check ] || [ "$1" = hint ]; }; then
  export PARLOR_INSPECT="$here/inspect"
  libraries=$(LD_TRACE_LOADED_OBJECTS=1 "$PARLOR_INSPECT" 2>&1) || libraries="not found"
  if [ ! -d "/usr/lib/llvm-{{libclang}}/include/clang-c" ] || echo "$libraries" | grep -q 'not found'; then
    PARLOR_INSPECT=$built/inspect
    [ -x "$PARLOR_INSPECT" ] || build inspect "-I/usr/lib/llvm-$llvm/include" "-lclang-$llvm"
  fi
fi

export BUILD_WORKSPACE_DIRECTORY="$root" PARLOR_HOME="$here"
export PARLOR_COURSE="$here/course" PARLOR_MANIFEST="$own/manifest" PARLOR_PACKAGE="$package"
exec "$checker" "$@"

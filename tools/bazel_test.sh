#!/usr/bin/env bash
# tools/bazel on a machine that lacks things. Stand-ins on PATH play apt-get and sha256sum.
set -euo pipefail
wrapper=$PWD/tools/bazel
cd "$(mktemp -d)"
trap 'rm -rf "$PWD"' EXIT
chmod 755 .
mkdir bin tools
cp "$wrapper" tools
for tool in bash env grep uname curl sha256sum chmod mv rm mkdir cat; do ln -s "$(command -v $tool)" bin; done
fake() { rm -f "$1" && printf '#!/bin/sh\n%s\n' "$2" >"$1" && chmod 755 "$1"; }
fake bin/apt-get 'echo "apt-get $*"'

# expect STATUS TEXT [PREFIX...]: tools/bazel ends with that status and prints that text.
expect() {
  local status=0 output
  output=$("${@:3}" env -i PATH="$PWD/bin" HOME="$PWD" PARLOR_MIRROR="file://$PWD/mirror" tools/bazel run "a b" 2>&1) || status=$?
  [[ $status == "$1" && $output == *"$2"* ]] && return
  echo "Wanted status $1 and '$2', but got $status and: $output"
  exit 1
}

echo "absent-dev /no/such/file" >tools/student.packages
as_user=()
((EUID != 0)) || as_user=(setpriv --reuid 65534 --regid 65534 --clear-groups)
expect 1 "apt-get install -y --no-install-recommends absent-dev" "${as_user[@]}"
((EUID != 0)) || expect 1 "installing absent-dev"
echo "present /bin/sh" >tools/student.packages

expect 1 "could not download"
release=mirror/bazelbuild/bazel/releases/download/7.7.1
mkdir -p $release
for platform in x86_64 arm64; do fake $release/bazel-7.7.1-linux-$platform 'printf "<%s>" "$@"'; done
expect 1 "wrong checksum"
fake bin/sha256sum 'exit 0'
expect 0 "<--nosystem_rc><run><a b>"
rm -r mirror
expect 0 "<run><a b>"

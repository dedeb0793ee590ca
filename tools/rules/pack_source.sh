#!/bin/sh
# pack_source.sh ARCHIVE [FILE PLACE]...: packs each FILE as PLACE, with the two libraries that the
# checker uses. The same files give the same bytes.
set -eu
archive=$1
shift
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
while [ $# -gt 0 ]; do
  install -D -m 644 "$1" "$folder/$2"
  shift 2
done
mkdir "$folder/libraries"
gtest=/usr/src/googletest/googletest
cp -r /usr/include/nlohmann $gtest/include/gtest $gtest/src "$folder/libraries"
echo libraries/src/gtest-all.cc >>"$folder/checker.units"
tar -C "$folder" --sort=name --mtime=2000-01-01Z --owner=0 --group=0 --numeric-owner -czf "$archive" .

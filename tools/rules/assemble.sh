#!/bin/sh
# assemble.sh FOLDER [FILE PLACE]...: copies each FILE to FOLDER/PLACE.
set -eu
folder=$1
shift
while [ $# -gt 0 ]; do
  mkdir -p "$(dirname "$folder/$2")"
  cp -L "$1" "$folder/$2"
  shift 2
done

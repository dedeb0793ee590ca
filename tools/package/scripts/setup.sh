#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"
[[ -d parlor ]] || cd source

missing=()
while read -r package file; do
  [[ -e $file ]] || missing+=("$package")
done < <(
  echo "g++ /usr/bin/g++"
  echo "git /usr/bin/git"
  echo "libgtest-dev /usr/include/gtest/gtest.h"
  echo "valgrind /usr/bin/valgrind"
  cat packages
)
if ((${#missing[@]} > 0)); then
  apt-get update
  DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "${missing[@]}"
fi

# Unpacking may have lost the modes. Where the kernel has no Landlock, they are all that keeps a
# student's program out of the tests.
kit=parlor/share/parlor
chmod -R u=rwx,go=rx parlor
chmod 700 . "$kit/tests"

# A fault shows now, in the build log, and each submission starts with the shared objects compiled.
parlor/bin/parlor grade "$kit/tests/.chosen" warm_up --one --out grades
rm -r grades/students

#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image.
set -euo pipefail
cd "$(dirname "$0")"
[[ -d parlor ]] || cd source

# Unpacking may have lost the modes. Where the kernel has no Landlock, they are all that keeps a
# student's program out of the tests.
chmod 700 .
kit=parlor/share/parlor
chmod -R u=rwx,go=rx parlor
chmod -R go= "$kit/tests" warm_up

refuse() {
  echo "$*" >&2
  exit 1
}

install_packages() {
  apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
}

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
((${#missing[@]} == 0)) || install_packages "${missing[@]}"

# An older g++ cannot fill unset variables, so a program that reads one could pass by luck.
if [[ $(<compiler) == gcc ]] && (($(g++ -dumpversion | cut -d. -f1) < 12)); then
  command -v g++-12 >/dev/null || install_packages g++-12 ||
    refuse "Parlor needs g++ 12 or later. Choose Ubuntu 22.04 or later as the base image."
  echo gcc-12 >compiler
fi

# A fault shows now, in the build log, and the cache spares each submission the shared objects and
# the reference. That is graded twice here, which takes as long as once on half a processor.
warm_up() {
  local status=0
  PARLOR_GCC=$(<compiler) timeout "$(<seconds)" \
    parlor/bin/parlor grade "$kit/tests/.chosen" warm_up --one --jobs 1 --out grades || status=$?
  ((status != 124)) || refuse "The reference is too slow for Gradescope's timeout." \
    "Raise that, and give it to \`parlor gradescope --minutes\`."
  return $status
}
warm_up
# Results are kept for one kind of sandbox, and submissions run on other machines than this.
((EUID != 0)) || PARLOR_NO_LANDLOCK=1 warm_up >/dev/null
rm -rf cache
mv grades/.parlor/cache cache
rm -r grades

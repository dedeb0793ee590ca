#!/usr/bin/env bash
# Gradescope runs this, as root, for each submission.
set -uo pipefail
cd "$(dirname "$0")" || exit
[[ -d source/parlor ]] || cd .. || exit
mkdir -p results
chmod 700 results submission

# With no score in it, this shows as the autograder's failure and not as a zero.
echo '{"output": "The autograder did not finish. That is not your fault: tell your instructor."}' \
  >results/results.json

parlor=source/parlor/bin/parlor
rm -rf source/grades/students
"$parlor" grade source/parlor/share/parlor/tests/.chosen submission --one --jobs 1 --out source/grades
"$parlor" export source/grades --gradescope results/results.json --hide-until "$(cat source/hide_until)"

#!/usr/bin/env bash
# Gradescope runs this, as root, for each submission. Only staff see what it prints.
set -uo pipefail
cd "$(dirname "$0")" || exit
[[ -d source/parlor ]] || cd .. || exit
[[ -d source/parlor ]] || exit
mkdir -p results
chmod 700 . # submission_metadata.json has an earlier result, with its hidden tests.

# With no score in it, this shows as the autograder's failure and not as a zero.
leave_no_score() {
  echo "{\"output\": \"$*\", \"stdout_visibility\": \"hidden\"}" >results/results.json
}
leave_no_score "The autograder did not finish, so you have no score yet. Tell your instructor."

parlor=source/parlor/bin/parlor
seconds=$(<source/seconds)
rm -rf source/grades
mkdir -p source/grades/.parlor
cp -a source/cache source/grades/.parlor/cache
PARLOR_GCC=$(<source/compiler) timeout --kill-after=10 "$seconds" "$parlor" grade \
  source/parlor/share/parlor/tests/.chosen submission --one --jobs 1 --out source/grades >/dev/null

if [[ -e source/grades/grades.csv ]]; then
  # Its status tells of a grade that is not final, which is shown all the same.
  fresh=source/grades/gradescope.json
  "$parlor" export source/grades --gradescope $fresh --hide-until "$(<source/hide_until)"
  [[ -e $fresh ]] && mv $fresh results/results.json
elif ((SECONDS >= seconds)); then
  # The tests that were not run might have passed, so any score could be wrong.
  leave_no_score "The tests of your program took too long, so you have no score yet." \
    "Does it have a loop that never ends, or does it wait for something?" \
    "Fix that and upload again. If your program ends quickly on your computer, tell your instructor."
  echo "For staff: grading was stopped after $seconds seconds, so there is no score. Grade this" \
    "upload with \`parlor grade\`, or raise Gradescope's timeout and use \`parlor gradescope --minutes\`."
fi

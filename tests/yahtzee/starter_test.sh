#!/bin/sh
# Pins the starter's faults, so that nobody fixes one by accident.
# Usage: starter_test.sh TESTUNFREEZE TESTSCOREENTRY YAHTZEE
status=0

# expect WHAT WANTED ACTUAL
expect() {
  [ "$2" = "$3" ] && return
  printf '%s: wanted\n%s\nbut got\n%s\n' "$1" "$2" "$3"
  status=1
}

# run PROGRAM: a GoogleTest program, which must not write this test's own report.
run() {
  env -u XML_OUTPUT_FILE -u TEST_PREMATURE_EXIT_FILE "$1"
}

# Only die 0 of each cup is unfrozen.
expect "dice that fail testunfreeze" "$(for size in 2 3 4 5 6; do
  echo "In a cup of $size dice, these dice did not roll: $(seq -s ' ' $((size - 1)))"
done)" "$(run "$1" | grep 'did not roll')"

scoring=$(run "$2")
expect "cases that fail testscoreentry" " 5 FAILED TESTS" "$(echo "$scoring" | grep 'FAILED TESTS')"
expect "their messages" "chance on the dice 11222 scores 0, but the target is 8.
chance on the dice 66566 scores 0, but the target is 29.
chance on the dice 12345 scores 0, but the target is 15.
full house on the dice 11112 scores 25, but the target is 0.
full house on the dice 66666 scores 25, but the target is 0." "$(echo "$scoring" | grep 'target')"

game=$(printf '034\n0 3 4\n%s\n' 1 1 2 3 4 5 6 7 8 9 10 11 | "$3")
expect "exit status of a whole game" 0 $?
expect "turns, with one entry used twice" 12 "$(echo "$game" | grep -c 'score by which number')"
expect "straights and totals shown" 0 "$(echo "$game" | grep -ciE 'straight|final|total')"

{ printf '\n\n52\n' | "$3"; } >/dev/null 2>&1
expect "exit status after entry 52 (an abort)" 134 $?

exit $status

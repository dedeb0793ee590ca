format: 1
name: largest
title: The largest die
programs: {largest: largest.c}
tasks:
  - id: dice
    title: Finds the largest of five dice
    points: 10
    cases: {folder: cases/dice, compare: ignore_white_space}
    visible: [middle]
    hint: Keep the largest so far. Compare each die with it.

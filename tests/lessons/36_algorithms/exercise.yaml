format: 1
name: 36_algorithms
title: "Algorithms and lambdas"
programs: {main: main.cpp}
files: {expected: [dice.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: dice
    title: Uses the library in place of loops
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [five_dice, all_even, no_dice]
    rules: {no_loops: [highToLow, countAtLeast, allEven]}

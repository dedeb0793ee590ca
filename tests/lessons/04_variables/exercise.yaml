format: 1
name: 04_variables
title: "Variables"
programs: {main: main.cpp}
tasks:
  - id: beans
    title: Follows the beans
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [guesses_and_swaps]

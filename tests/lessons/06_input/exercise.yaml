format: 1
name: 06_input
title: "Read a number"
programs: {main: main.cpp}
tasks:
  - id: dice
    title: Adds and multiplies two dice
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [three_and_five, two_sixes]

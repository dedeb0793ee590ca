format: 1
name: 16_nested_loops
title: "A loop in a loop"
programs: {main: main.cpp}
tasks:
  - id: ways
    title: Finds every roll
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [a_sum_of_four, the_highest_sum, eight_faces]

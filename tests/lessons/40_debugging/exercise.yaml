format: 1
name: 40_debugging
title: "Find another's bug"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: run
    title: Finds the longest run
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [five_in_a_row, with_a_pair, with_a_gap]

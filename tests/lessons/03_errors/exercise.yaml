format: 1
name: 03_errors
title: "Read a compiler's error"
programs: {main: main.cpp}
tasks:
  - id: errors
    title: Compiles, and prints the rules
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [prints_the_three_rules]

format: 1
name: 15_for
title: "Count with for"
programs: {main: main.cpp}
tasks:
  - id: pile
    title: Draws a pile
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [twelve_beans, one_full_group, no_beans]
    source: {uses_for_loops: 1}

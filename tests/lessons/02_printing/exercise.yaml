format: 1
name: 02_printing
title: "Print several lines"
programs: {main: main.cpp}
tasks:
  - id: die
    title: Draws a die
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [draws_a_five]

format: 1
name: 32_copying
title: "Copying and ownership"
programs: {main: main.cpp}
files: {expected: [board.h], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: copy
    title: Copies a board
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [five_then_three]
    fails_on: [leak]

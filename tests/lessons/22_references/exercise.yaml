format: 1
name: 22_references
title: "References and const"
programs: {main: main.cpp}
files: {expected: [piles.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: take
    title: Changes the caller's piles
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [two_moves, no_such_pile, wrong_number_of_beans]

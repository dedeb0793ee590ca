format: 1
name: 35_exceptions
title: "Exceptions"
programs: {main: main.cpp}
files: {expected: [moves.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: refuse
    title: Refuses a bad move
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [good_moves, a_wrong_number, too_few_beans]

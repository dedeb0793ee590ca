format: 1
name: 09_and_or
title: "And, or, not"
programs: {main: main.cpp}
tasks:
  - id: move
    title: Knows a legal move
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [a_legal_move, no_such_pile, too_many, no_beans, more_than_the_pile, the_last_bean]

format: 1
name: 08_if
title: "Decide with if"
programs: {main: main.cpp}
tasks:
  - id: winner
    title: Says who wins
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [you_are_higher, computer_has_42, computer_busts, equal_scores, both_are_over]

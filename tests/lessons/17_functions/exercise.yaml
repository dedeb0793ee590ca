format: 1
name: 17_functions
title: "Functions"
programs: {main: main.cpp}
files: {expected: [cards.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: points
    title: Scores a hand
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [an_ace_and_a_queen, exactly_21, small_cards]

format: 1
name: 13_lines
title: "Lines, and the end of the input"
programs: {main: main.cpp}
tasks:
  - id: answers
    title: Understands every answer
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [two_cards, other_words, an_empty_line, the_input_ends]

format: 1
name: 21_parsing
title: "Parse a move"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: parse
    title: Reads a move
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [plain_moves, small_letter_and_spaces, half_a_move, too_much]

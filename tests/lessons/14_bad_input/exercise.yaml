format: 1
name: 14_bad_input
title: "Bad input"
programs: {main: main.cpp}
tasks:
  - id: number
    title: Asks until the number is good
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [a_good_line, a_word_first, out_of_range, more_after_the_number, the_input_ends]

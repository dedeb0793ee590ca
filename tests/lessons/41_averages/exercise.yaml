format: 1
name: 41_averages
title: "Decimals and averages"
programs: {main: main.cpp}
files: {expected: [worth.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: worth
    title: Knows what a die is worth
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [three_rolls, one_roll, four_faces]

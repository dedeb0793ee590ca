format: 1
name: 26_pointers
title: "Pointers"
programs: {main: main.cpp}
files: {expected: [piles.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: largest
    title: Points to the largest pile
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [three_piles, two_are_largest, only_empty_piles, no_piles]

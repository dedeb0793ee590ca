format: 1
name: 29_headers
title: "Headers and BUILD"
programs: {main: main.cpp}
files: {expected: [dice.h, dice.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: header
    title: Has a header and its source
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [five_dice, no_dice]

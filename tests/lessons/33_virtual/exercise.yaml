format: 1
name: 33_virtual
title: "virtual and override"
programs: {main: main.cpp}
files: {expected: [entries.h], protected: [main.cpp, entry.h]}
compiler: {sanitize: true}
tasks:
  - id: entries
    title: Scores each entry in its own way
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [mixed_dice, five_fives, nearly_the_same]

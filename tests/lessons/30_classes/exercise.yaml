format: 1
name: 30_classes
title: "Classes"
programs: {main: main.cpp}
files: {expected: [pile.h, pile.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: pile
    title: Guards its beans
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [adds_and_takes, two_piles, refuses]

format: 1
name: 07_text
title: "Characters and strings"
programs: {main: main.cpp}
tasks:
  - id: card
    title: Names a card
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [queen_of_hearts, ace_of_clubs]

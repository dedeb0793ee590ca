format: 1
name: 12_random
title: "Random numbers and seeds"
programs: {main: main.cpp}
tasks:
  - id: cards
    title: Deals random cards
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [four_cards, another_seed]

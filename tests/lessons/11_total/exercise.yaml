format: 1
name: 11_total
title: "A running total"
programs: {main: main.cpp}
tasks:
  - id: score
    title: Adds up the cards
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [stops_at_zero, goes_bust, exactly_42]

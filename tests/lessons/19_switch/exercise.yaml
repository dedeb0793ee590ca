format: 1
name: 19_switch
title: "switch and enums"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: suits
    title: Knows the suits
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [all_four, capital_letters, no_suit]

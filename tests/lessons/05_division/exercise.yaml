format: 1
name: 05_division
title: "Division and remainder"
programs: {main: main.cpp}
tasks:
  - id: share
    title: Shares the beans
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [shares_both_bags]

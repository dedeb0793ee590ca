format: 1
name: 38_templates
title: "A template"
programs: {main: main.cpp}
files: {expected: [common.h], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: common
    title: Works for dice and for suits
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [clear_winners, a_tie, empty_lines]

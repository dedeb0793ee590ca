format: 1
name: 31_constructors
title: "Constructors and const methods"
programs: {main: main.cpp}
files: {expected: [die.h], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: die
    title: Makes a valid die
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [eight_faces, the_highest, no_such_value, too_few_faces]

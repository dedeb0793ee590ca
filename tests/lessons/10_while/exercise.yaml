format: 1
name: 10_while
title: "Repeat with while"
programs: {main: main.cpp}
tasks:
  - id: turns
    title: Empties a pile
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [eleven_beans, too_few, none_left]

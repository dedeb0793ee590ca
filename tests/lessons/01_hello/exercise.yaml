format: 1
name: 01_hello
title: "Run a program"
programs: {main: main.cpp}
tasks:
  - id: hello
    title: Greets the player
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [prints_the_welcome]

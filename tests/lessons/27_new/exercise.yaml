format: 1
name: 27_new
title: "new, delete and leaks"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: undo
    title: Gives its memory back
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [undoes_some_moves]
    fails_on: [leak]

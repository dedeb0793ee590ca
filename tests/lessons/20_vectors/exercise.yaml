format: 1
name: 20_vectors
title: "Vectors"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: count
    title: Counts the faces
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [four_dice, one_die, no_dice]

format: 1
name: 37_maps
title: "Maps"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: table
    title: Keeps a table of scores
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [two_players, a_stranger, no_points]

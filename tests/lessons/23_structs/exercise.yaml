format: 1
name: 23_structs
title: "Structs"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: players
    title: Finds the winner
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [three_players, a_tie, all_below_zero, no_players]
    source: {uses_structs: 1}

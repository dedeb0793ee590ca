format: 1
name: 34_unique_ptr
title: "unique_ptr"
programs: {main: main.cpp}
files: {expected: [seats.cpp], protected: [main.cpp, players.h]}
compiler: {sanitize: true}
tasks:
  - id: seats
    title: Owns its players
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [two_players, an_unknown_word]

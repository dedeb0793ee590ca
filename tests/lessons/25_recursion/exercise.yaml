format: 1
name: 25_recursion
title: "Recursion"
programs: {main: main.cpp}
files: {expected: [games.cpp], protected: [main.cpp]}
compiler: {sanitize: true}
tasks:
  - id: games
    title: Counts the possible games
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [three_beans, an_empty_pile, the_usual_rule]
    rules: {recursive: [countGames]}

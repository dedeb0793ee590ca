format: 1
name: 28_git
title: "Keep a history with git"
programs: {main: main.cpp}
compiler: {sanitize: true}
tasks:
  - id: history
    title: Grows in three commits
    points: 10
    partial: false
    cases: {folder: cases, compare: ignore_trailing_space}
    visible: [a_new_game, two_empty_piles]
    source: {history: 3}

format: 1
name: yahtzee_bot
title: A Yahtzee bot
programs: {yahtzee_bot: main.cpp}
files: {expected: [bot.cpp], protected: [bot.h, main.cpp, rules.cpp, rules.h]}
compiler: {cpp: -std=c++20 -O2}
limits: {cpu_seconds: 60, memory_mb: 512}
tasks:
  - {id: legal, title: Plays by the rules, points: 20}
  - {id: greedy, title: Scores 130, points: 20, needs: [legal]}
  - {id: careful, title: Scores 190, points: 20, needs: [legal]}
  - {id: planner, title: Scores 225, points: 20, needs: [legal]}
  - {id: clever, title: Scores 238, points: 20, needs: [legal]}

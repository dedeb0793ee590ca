format: 1
name: yahtzee
title: Yahtzee
demo: true
files:
  expected:
    - cupofdice.cpp
    - chance.cpp
    - fullhouse.cpp
    - smallstraight.h
    - smallstraight.cpp
    - largestraight.h
    - largestraight.cpp
    - testscoreentry.cpp
    - scorecard.cpp
    - grouproller.cpp
    - yahtzee.cpp
    - BUILD
    - README.md
  protected: [die.cpp]
programs: {yahtzee: yahtzee.cpp}
compiler: {cpp: [-std=c++20]}  # The suite asks for AddressSanitizer itself.
limits: {cpu_seconds: 2, memory_mb: 256, output_kb: 1024, disk_mb: 16, compile_seconds: 60}
letters: {A: 90, B: 80, C: 70, D: 60, F: 0}
tasks:
  - {id: unfreeze, title: Unfreezing the dice, points: 10, partial: false}
  - {id: chance, title: Chance, points: 5, partial: false}
  - {id: full_house, title: Full house, points: 10, partial: false}
  - {id: small_straight, title: Small straight, points: 10, partial: false}
  - {id: large_straight, title: Large straight, points: 10, partial: false}
  - {id: own_tests, title: Your own tests, points: 10, partial: true}
  - {id: card_order, title: The whole card, points: 5, partial: false}
  - {id: bad_choice, title: Bad input, points: 10, partial: true}
  - {id: no_reuse, title: One turn for each entry, points: 10, partial: true}
  - {id: final_score, title: The final score, points: 15, partial: true}
  - {id: paperwork, title: Your README and your name, points: 5, partial: true}
  - {id: possible_scores, title: Possible scores, points: 4, extra_credit: true, partial: false}
  - {id: one_kind_class, title: One class for of-a-kind, points: 4, extra_credit: true, partial: false}

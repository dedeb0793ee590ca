format: 1
name: 39_testing
title: "Write a test"
programs: {main: house_test.cpp}
files: {expected: [house_test.cpp], protected: [versions.h, versions.cpp]}
compiler: {link: -lgtest -pthread}
tasks:
  - id: catch
    title: Catches wrong full houses
    points: 10
    partial: false
    cases: {folder: cases, compare: contains}
    visible: [passes_the_right_version, catches_five_same, catches_four_and_one, catches_two_pairs, catches_needs_order]

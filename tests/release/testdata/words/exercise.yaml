format: 1
name: words
title: Counting words
programs: {words: words.cpp}
files: {expected: [words.cpp, count.cpp], protected: [count.h]}
compiler: {c: -std=gnu17, cpp: [-std=c++17, -Wall], link: -lm, sanitize: false}
limits: {cpu_seconds: 2, memory_mb: 128, output_kb: 64, disk_mb: 4, compile_seconds: 30}
letters: {Pass: 50, Fail: 0}
demo: false
tasks:
  - {id: files, points: 4, cases: {folder: cases, tolerance: 0.01}, show: all, hint: Count.}
  - id: talk
    points: 2
    partial: false
    program: words
    hint: Ask first.
    dialogues: [{name: two, steps: [expect: "Text?", type: a b, end_input, expect: "2 words", ends]}]
  - {id: unit, points: 3, gtest: {file: checks.cpp, filter: "Count.*"}, show: names, hint: Blanks.}
  - {id: tidy, points: 1, needs: [files], needs_any: [talk, unit], source: {formatting: 0}, hint: Indent.}
  - {id: flair, points: 1, extra_credit: true, manual: true, required: false}

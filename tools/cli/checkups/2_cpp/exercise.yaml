format: 1
name: checkup
title: C++20 programs compile
programs: {greet: greet.cpp}
tasks:
  - id: works
    points: 1
    hint: install g++ 11 or later.
    dialogues: [{name: prints, steps: [expect: "3.14"]}]

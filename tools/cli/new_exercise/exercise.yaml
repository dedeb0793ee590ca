# The rubric. Parlor's docs/exercise_yaml.md lists every key.
format: 1
name: EXERCISE_NAME
title: Adding up

programs: {sum: sum.c}  # Students hand in sum.c, or sum.cpp.
compiler:
  c: -std=gnu17 -Wall
  cpp: -std=c++20 -Wall
limits: {cpu_seconds: 1}

tasks:
  - id: adding
    title: Adds up whole numbers
    points: 6
    # Each NAME.in is a test. Without a NAME.out, the reference's output is what is expected.
    cases: {folder: cases/adding, compare: ignore_white_space}
    # visible: [three]  would put that case into the handout, for the students' own check.
    hint: Add each number to a total. Read until scanf finds no more numbers.

  - id: edges
    title: Works with large totals and with no numbers
    points: 4
    cases: {folder: cases/edges, compare: ignore_white_space}
    hint: What is the largest number that an int can hold?

# A task may also have unit tests in any framework, a judge or a script of your own, look for leaks,
# hold the code to rules, or grade the students' own tests or Makefile. docs/authoring.md has a table.

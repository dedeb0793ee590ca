# The built-in course. docs/lessons.md says how to set it for marks.
format: 1
title: C++ with dice, cards and beans
categories:
  lessons: {weight: 40}
  games: {weight: 60}
assignments:
  - {name: 01_hello, category: lessons}
  - {name: 02_printing, category: lessons}
  - {name: 03_errors, category: lessons}
  - {name: 04_variables, category: lessons}
  - {name: 05_division, category: lessons}
  - {name: 06_input, category: lessons}
  - {name: 07_text, category: lessons}
  - {name: 08_if, category: lessons}
  - {name: 09_and_or, category: lessons}
  - {name: 10_while, category: lessons}
  - {name: 11_total, category: lessons}
  - {name: 12_random, category: lessons}
  - {name: 13_lines, category: lessons}
  - {name: 14_bad_input, category: lessons}
  - {name: forty_two, category: games}
  - {name: 15_for, category: lessons}
  - {name: 16_nested_loops, category: lessons}
  - {name: 17_functions, category: lessons}
  - {name: 18_names, category: lessons}
  - {name: 19_switch, category: lessons}
  - {name: 20_vectors, category: lessons}
  - {name: 21_parsing, category: lessons}
  - {name: 22_references, category: lessons}
  - {name: 23_structs, category: lessons}
  - {name: 24_files, category: lessons}
  - {name: 25_recursion, category: lessons}
  - {name: 26_pointers, category: lessons}
  - {name: 27_new, category: lessons}
  - {name: 28_git, category: lessons}
  - {name: nim, category: games}
  - {name: 29_headers, category: lessons}
  - {name: 30_classes, category: lessons}
  - {name: 31_constructors, category: lessons}
  - {name: 32_copying, category: lessons}
  - {name: 33_virtual, category: lessons}
  - {name: 34_unique_ptr, category: lessons}
  - {name: 35_exceptions, category: lessons}
  - {name: 36_algorithms, category: lessons}
  - {name: 37_maps, category: lessons}
  - {name: 38_templates, category: lessons}
  - {name: 39_testing, category: lessons}
  - {name: 40_debugging, category: lessons}
  - {name: yahtzee, category: games}
  - {name: 41_averages, category: lessons}
  - {name: yahtzee_bot, category: games}

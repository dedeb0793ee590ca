# A small course with made-up students. Parlor's docs/course.md lists every key.
format: 1
title: Programming 1
time_zone: America/New_York
late: {bank_days: 3, most_per_assignment: 2, percent_per_day: 10}
letters: {A: 90, B: 80, C: 70, D: 60, F: 0}
categories:
  labs: {weight: 40, drop_lowest: 1}
  tests: {weight: 60}
assignments:
  - {name: lab1, exercise: exercises/sum, category: labs, deadline: 2026-09-11 23:59}
  - name: lab2
    exercise: exercises/largest
    category: labs
    deadline: {monday: 2026-09-21 23:59, friday: 2026-09-25 23:59}
  - {name: lab3, exercise: forty_two, category: labs, deadline: 2026-10-09 23:59}
  - {name: quiz, out_of: 20, category: tests}  # No code: its totals are in marks.csv.
  - {name: exam, out_of: 50, category: tests, weight: 2}

format: 1
name: old_suite
programs: {twice: twice.cpp}
files: {expected: [twice.cpp, double.cpp]}
tasks:
  - {id: plays, points: 1, hint: Double it.}
  - {id: asks, points: 1, hint: Double it.}

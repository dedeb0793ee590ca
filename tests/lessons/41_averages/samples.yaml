format: 1
samples:
  - name: whole_numbers
    edits:
      - {file: worth.cpp, find: 'double sum', replace: 'int sum'}
    loses: [worth]
  - name: never_rolls_again
    edits:
      - {file: worth.cpp, find: 'std::max(ifKept, ifRolledAgain)', replace: 'ifKept'}
    loses: [worth]

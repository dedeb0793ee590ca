format: 1
samples:
  - name: reads_only_one
    edits:
      - {file: main.cpp, find: '>> first >> second', replace: '>> first'}
    loses: [dice]
  - name: same_die_twice
    edits:
      - {file: main.cpp, find: 'first * second', replace: 'first * first'}
    loses: [dice]

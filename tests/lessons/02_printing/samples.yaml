format: 1
samples:
  - name: no_new_line
    edits:
      - {file: main.cpp, find: '|   o   |\n', replace: '|   o   |'}
    loses: [die]
  - name: zero_for_o
    edits:
      - {file: main.cpp, find: '|   o   |', replace: '|   0   |'}
    loses: [die]

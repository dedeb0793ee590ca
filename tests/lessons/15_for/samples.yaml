format: 1
samples:
  - name: one_too_many
    edits:
      - {file: main.cpp, find: 'drawn < beans', replace: 'drawn <= beans'}
    loses: [pile]
  - name: space_at_the_start
    edits:
      - {file: main.cpp, find: 'drawn > 0 && ', replace: ''}
    loses: [pile]

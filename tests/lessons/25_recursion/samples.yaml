format: 1
samples:
  - name: wrong_base_case
    edits:
      - {file: games.cpp, find: 'return 1;', replace: 'return 0;'}
    loses: [games]
  - name: past_the_base_case
    edits:
      - {file: games.cpp, find: ' && taken <= beans', replace: ''}
    loses: [games]

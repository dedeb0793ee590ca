format: 1
samples:
  - name: old_limit_in_one_place
    edits:
      - {file: main.cpp, find: 'kLimit - score', replace: '21 - score'}
    loses: [tidy]
  - name: number_without_a_name
    edits:
      - {file: main.cpp, find: 'score < kComputerStopsAt', replace: 'score < 32'}
    loses: [tidy]

format: 1
samples:
  - name: old_limit_in_the_text
    edits:
      - {file: main.cpp, find: '"Over " << kLimit << ".', replace: '"Over 21.'}
    loses: [tidy]
  - name: number_without_a_name
    edits:
      - {file: main.cpp, find: 'score < kComputerStopsAt', replace: 'score < 32'}
    loses: [tidy]

format: 1
samples:
  - name: keeps_only_the_last
    edits:
      - {file: main.cpp, find: 'score += card', replace: 'score = card'}
    loses: [score]
  - name: stops_at_42
    edits:
      - {file: main.cpp, find: 'score <= 42', replace: 'score < 42'}
    loses: [score]

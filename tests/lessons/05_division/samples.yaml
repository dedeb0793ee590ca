format: 1
samples:
  - name: no_brackets
    edits:
      - {file: main.cpp, find: 'each = beans /', replace: 'each = firstBag + secondBag /'}
    loses: [share]
  - name: remainder_turned_round
    edits:
      - {file: main.cpp, find: 'beans % players', replace: 'players % beans'}
    loses: [share]

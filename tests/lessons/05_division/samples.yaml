format: 1
samples:
  - name: no_brackets
    edits:
      - {file: main.cpp, find: 'each = beans /', replace: 'each = firstBag + secondBag /'}
    loses: [share]
  - name: each_bag_alone
    edits:
      - {file: main.cpp, find: 'each = beans /', replace: 'each = firstBag / players + secondBag /'}
    loses: [share]
  - name: remainder_of_the_share
    edits:
      - {file: main.cpp, find: 'beans % players', replace: 'beans % each'}
    loses: [share]
  - name: remainder_turned_round
    edits:
      - {file: main.cpp, find: 'beans % players', replace: 'players % beans'}
    loses: [share]

format: 1
samples:
  - name: the_last_is_largest
    edits:
      - {file: main.cpp, find: 'beans > largest', replace: 'beans > 0'}
    loses: [history]
  - name: counts_the_full_piles
    edits:
      - {file: main.cpp, find: 'beans == 0', replace: 'beans != 0'}
    loses: [history]
  - {name: no_commits, remove: [history.bundle], loses: [history]}

format: 1
samples:
  - name: stops_early
    edits:
      - {file: main.cpp, find: 'beans >= 3', replace: 'beans > 3'}
    loses: [turns]
  - name: counts_from_one
    edits:
      - {file: main.cpp, find: 'turns = 0', replace: 'turns = 1'}
    loses: [turns]

format: 1
samples:
  - name: misses_the_last_face
    edits:
      - {file: main.cpp, find: 'second <= faces', replace: 'second < faces'}
    loses: [ways]
  - name: each_pair_once
    edits:
      - {file: main.cpp, find: 'second = 1', replace: 'second = first'}
    loses: [ways]

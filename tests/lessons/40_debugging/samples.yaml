format: 1
samples:
  - name: never_sees_a_six
    edits:
      - {file: main.cpp, find: 'face <= kFaces', replace: 'face < kFaces'}
    loses: [run]
  - name: a_pair_breaks_the_run
    edits:
      - {file: main.cpp, find: 'counts[face] > 0', replace: 'counts[face] == 1'}
    loses: [run]

format: 1
samples:
  - name: too_short
    edits:
      - {file: main.cpp, find: 'counts(kFaces + 1', replace: 'counts(kFaces'}
    loses: [count]
  - name: skips_the_first
    edits:
      - {file: main.cpp, find: 'i >= 0', replace: 'i > 0'}
    loses: [count]

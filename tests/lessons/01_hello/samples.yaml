format: 1
samples:
  - name: small_letter
    edits:
      - {file: main.cpp, find: '"Welcome', replace: '"welcome'}
    loses: [hello]
  - name: wrong_slash
    edits:
      - {file: main.cpp, find: 'table!\n', replace: 'table!/n'}
    loses: [hello]

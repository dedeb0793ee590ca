format: 1
starter: {builds: false}
samples:
  - name: changes_a_copy
    edits:
      - {file: piles.cpp, find: 'int& chosen', replace: 'int chosen'}
    loses: [take]
  - name: one_pile_too_many
    edits:
      - {file: piles.cpp, find: 'pile >= count', replace: 'pile > count'}
    loses: [take]

format: 1
samples:
  - name: moves_the_pointer
    edits:
      - {file: piles.cpp, find: '*pile -= 1', replace: 'pile -= 1'}
    loses: [largest]
  - name: points_to_a_copy
    edits:
      - {file: piles.cpp, find: 'int& beans', replace: 'int beans'}
    loses: [largest]

format: 1
samples:
  - name: or_for_and
    edits:
      - {file: main.cpp, find: 'taken >= 1 &&', replace: 'taken >= 1 ||'}
    loses: [move]
  - name: half_a_comparison
    edits:
      - {file: main.cpp, find: "pile == 'B'", replace: "'B'"}
    loses: [move]
  - name: not_the_last_bean
    edits:
      - {file: main.cpp, find: 'taken <= beans', replace: 'taken < beans'}
    loses: [move]

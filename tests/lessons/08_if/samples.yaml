format: 1
samples:
  - name: bust_at_42
    edits:
      - {file: main.cpp, find: 'computer > 42', replace: 'computer >= 42'}
    loses: [winner]
  - name: no_else
    edits:
      - {file: main.cpp, find: '} else if (you > computer)', replace: "}\n  if (you > computer)"}
    loses: [winner]
  - name: a_draw_wins
    edits:
      - {file: main.cpp, find: 'you > computer', replace: 'you >= computer'}
    loses: [winner]

format: 1
samples:
  - name: from_zero
    edits:
      - {file: main.cpp, find: '% 21 + 1', replace: '% 21'}
    loses: [cards]
  - name: never_21
    edits:
      - {file: main.cpp, find: '% 21', replace: '% 20'}
    loses: [cards]
  - name: no_seed
    edits:
      - {file: main.cpp, find: "  std::srand(seed);\n", replace: ''}
    loses: [cards]

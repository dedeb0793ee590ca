format: 1
samples:
  - name: no_spaces
    edits:
      - {file: storage.cpp, find: 'beans << " "', replace: 'beans'}
    loses: [save]
  - name: loses_the_game
    edits:
      - {file: storage.cpp, find: '  std::ifstream file(name);', replace: "  piles.clear();\n  std::ifstream file(name);"}
    loses: [save]

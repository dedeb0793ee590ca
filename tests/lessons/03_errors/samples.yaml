format: 1
starter: {builds: false}
samples:
  - name: line_deleted
    edits:
      - {file: main.cpp, find: "  std::cout << \"Add it to your score.\\n\";\n", replace: ''}
    loses: [errors]
  - name: semicolon_in_the_text
    edits:
      - {file: main.cpp, find: 'card.\n";', replace: 'card.;\n";'}
    loses: [errors]

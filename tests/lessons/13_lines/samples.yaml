format: 1
samples:
  - name: reads_words
    edits:
      - {file: main.cpp, find: 'std::getline(std::cin, line)', replace: 'std::cin >> line'}
    loses: [answers]
  - name: first_letter_only
    edits:
      - {file: main.cpp, find: 'line == "y" || line == "yes"', replace: "line[0] == 'y'"}
    loses: [answers]

format: 1
samples:
  - name: small_letters
    edits:
      - {file: main.cpp, find: 'std::toupper(letter)', replace: 'letter'}
    loses: [parse]
  - name: any_character
    edits:
      - {file: main.cpp, find: ' || !std::isalpha(letter)', replace: ''}
    loses: [parse]
  - name: negative
    edits:
      - {file: main.cpp, find: ' || beans < 0', replace: ''}
    loses: [parse]

format: 1
starter: {builds: false}
samples:
  - name: other_parameter
    edits:
      - {file: dice.cpp, find: 'int sumOf(const std::vector<int>& dice) {', replace: 'int sumOf(std::vector<int> dice) {'}
    loses: [header]
  - name: adds_the_faces
    edits:
      - {file: dice.cpp, find: '++count', replace: 'count += die'}
    loses: [header]

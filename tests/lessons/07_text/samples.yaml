format: 1
samples:
  - name: past_the_end
    edits:
      - {file: main.cpp, find: 'rank.size() - 1', replace: 'rank.size()'}
    loses: [card]
  - name: adds_characters
    edits:
      - {file: main.cpp, find: 'rank[0] << suit[0]', replace: 'rank[0] + suit[0]'}
    loses: [card]

format: 1
samples:
  - name: looking_adds_a_key
    edits:
      - {file: main.cpp, find: 'scores.contains(name)', replace: 'scores[name] > 0'}
    loses: [table]
  - name: replaces_the_points
    edits:
      - {file: main.cpp, find: '+= points', replace: '= points'}
    loses: [table]

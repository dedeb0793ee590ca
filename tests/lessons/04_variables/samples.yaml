format: 1
samples:
  - name: loses_the_old_value
    edits:
      - {file: main.cpp, find: 'right = oldLeft;', replace: 'right = left;'}
    loses: [beans]
  - name: adds_before_times
    edits:
      - {file: main.cpp, find: 'guess = 15', replace: 'guess = 22'}
    loses: [beans]

format: 1
samples:
  - name: expects_the_wrong_score
    edits:
      - {file: house_test.cpp, find: '4, 4}), 0)', replace: '4, 4}), 25)'}
    loses: [catch]
  - name: only_sorted_dice
    edits:
      - {file: house_test.cpp, find: '{5, 2, 5, 2, 5}', replace: '{5, 5, 5, 2, 2}'}
    loses: [catch]

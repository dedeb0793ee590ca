format: 1
samples:
  - name: any_for_all
    edits:
      - {file: dice.cpp, find: 'std::all_of', replace: 'std::any_of'}
    loses: [dice]
  - name: not_the_limit_itself
    edits:
      - {file: dice.cpp, find: 'die >= limit', replace: 'die > limit'}
    loses: [dice]

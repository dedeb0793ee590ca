format: 1
samples:
  - name: catches_only_one
    edits:
      - {file: moves.cpp, find: 'const std::exception&', replace: 'const std::invalid_argument&'}
    loses: [refuse]
  - name: not_the_last_bean
    edits:
      - {file: moves.cpp, find: 'beans > pile', replace: 'beans >= pile'}
    loses: [refuse]

format: 1
samples:
  - name: tests_after_the_move
    edits:
      - {file: seats.cpp, find: '  return true;', replace: '  return player != nullptr;'}
    loses: [seats]
  - name: seats_nobody
    edits:
      - {file: seats.cpp, find: 'if (player == nullptr)', replace: 'if (false)'}
    loses: [seats]

format: 1
starter: {builds: false}
samples:
  - name: jack_is_eleven
    edits:
      - {file: cards.cpp, find: 'rank > 10', replace: 'rank > 11'}
    loses: [points]
  - name: adds_a_rank
    edits:
      - {file: cards.cpp, find: 'cardPoints(third)', replace: 'third'}
    loses: [points]
  - name: bust_at_21
    edits:
      - {file: cards.cpp, find: 'points > 21', replace: 'points >= 21'}
    loses: [points]

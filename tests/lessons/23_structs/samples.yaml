format: 1
samples:
  - name: the_last_of_a_tie
    edits:
      - {file: main.cpp, find: ']) > scoreOf', replace: ']) >= scoreOf'}
    loses: [players]
  - name: skips_by_score
    edits:
      - {file: main.cpp, find: 'i != winner', replace: 'scoreOf(players[i]) != best'}
    loses: [players]

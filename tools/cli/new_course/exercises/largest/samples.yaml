format: 1
starter: {earns: []}
samples:
  - name: misses_the_last_die
    edits: [{file: largest.c, find: "i < kDice", replace: "i < kDice - 1"}]
    loses: [dice]

format: 1
starter: {builds: false}
samples:
  - name: no_const
    edits:
      - {file: entries.h, find: "const override {\n    int sum", replace: "{\n    int sum"}
    loses: [entries]
  - name: counts_the_dice
    edits:
      - {file: entries.h, find: 'points += die', replace: '++points'}
    loses: [entries]

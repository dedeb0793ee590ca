format: 1
samples:
  - name: thrice
    edits: [{file: double.cpp, find: "2 *", replace: "3 *"}]
    loses: [plays, asks]

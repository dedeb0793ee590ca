format: 1
starter: {earns: []}
samples:
  - name: from_one
    edits: [{file: count.cpp, find: "count = 0", replace: "count = 1"}]
    loses: [files, talk, unit, tidy]
    grade: Fail
  - name: crooked
    base: reference
    edits: [{file: count.cpp, find: "    ++count", replace: "++count"}]
    earns: [files, talk, unit]
    ignore: [tidy]

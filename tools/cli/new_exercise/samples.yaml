# What `parlor verify` checks: submissions whose points are known. Each starts from the reference.
format: 1
starter: {earns: []}
samples:
  - name: another_way
    folder: example_class/ada_example
  - name: ignores_the_sign
    edits: [{file: sum.c, find: "total += number", replace: "total += number < 0 ? -number : number"}]
    loses: [adding]
  - name: total_too_small
    folder: example_class/bo_example
    loses: [edges]

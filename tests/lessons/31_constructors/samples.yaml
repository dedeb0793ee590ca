format: 1
starter: {builds: false}
samples:
  - name: not_const
    edits:
      - {file: die.h, find: 'int value() const', replace: 'int value()'}
    loses: [die]
  - name: tests_the_parameter
    edits:
      - {file: die.h, find: 'value_ > faces_', replace: 'value_ > faces'}
    loses: [die]

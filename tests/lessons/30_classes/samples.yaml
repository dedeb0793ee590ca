format: 1
starter: {builds: false}
samples:
  - name: changes_the_parameter
    edits:
      - {file: pile.cpp, find: 'beans_ -= beans;', replace: 'beans -= beans_;'}
    loses: [pile]
  - name: shared_by_all
    edits:
      - {file: pile.h, find: 'int beans_ = 0;', replace: 'static inline int beans_ = 0;'}
    loses: [pile]

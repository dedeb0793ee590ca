format: 1
samples:
  - name: copies_the_pointer
    edits:
      - {file: board.h, find: '*beans_ = *other.beans_', replace: 'beans_ = other.beans_'}
    loses: [copy]
  - name: leaks
    edits:
      - {file: board.h, find: '*beans_ = *other.beans_', replace: 'beans_ = new int(*other.beans_)'}
    loses: [copy]

format: 1
starter: {builds: false}
samples:
  - name: the_last_of_a_tie
    edits:
      - {file: common.h, find: 'count > bestCount', replace: 'count >= bestCount'}
    loses: [common]
  - name: a_count_of_type_t
    edits:
      - {file: common.h, find: 'int bestCount = 0', replace: 'T bestCount = 0'}
    loses: [common]

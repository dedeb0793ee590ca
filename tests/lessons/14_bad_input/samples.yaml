format: 1
samples:
  - name: ignores_the_rest
    edits:
      - {file: main.cpp, find: ' || words >> rest', replace: ''}
    loses: [number]
  - name: and_for_or
    edits:
      - {file: main.cpp, find: 'beans < 1 ||', replace: 'beans < 1 &&'}
    loses: [number]
  - name: reads_on
    edits:
      - {file: main.cpp, find: '!hasAnswer && ', replace: ''}
    loses: [number]

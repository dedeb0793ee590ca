format: 1
samples:
  - name: never_deletes
    edits:
      - {file: main.cpp, find: "  delete last;\n  return before;", replace: '  return before;'}
    loses: [undo]
  - name: used_after_delete
    edits:
      - {file: main.cpp, find: 'last = next;', replace: 'last = last->before;'}
    loses: [undo]

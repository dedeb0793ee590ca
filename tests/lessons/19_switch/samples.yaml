format: 1
samples:
  - name: no_break
    edits:
      - {file: main.cpp, find: "\"diamonds\";\n      break;", replace: '"diamonds";'}
    loses: [suits]
  - name: no_capital
    edits:
      - {file: main.cpp, find: "    case 'S':\n", replace: ''}
    loses: [suits]

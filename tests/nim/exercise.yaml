format: 1
name: nim
title: Nim
demo: true
files:
  expected: [nim.cpp]
programs: {nim: nim.cpp}
compiler: {c: [-std=gnu17], cpp: [-std=c++20], link: [-lm], sanitize: false}
limits: {cpu_seconds: 2, memory_mb: 256, output_kb: 1024, disk_mb: 16, compile_seconds: 30}
letters: {A: 90, B: 80, C: 70, D: 60, F: 0}
tasks:
  - {id: basic_game, title: A game that can be played, points: 30, partial: true, show: first}
  - id: standard_game
    title: The standard game
    points: 1
    partial: false
    needs: [basic_game]
    show: first
  - id: legal_moves
    title: No cheating
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: bad_input
    title: Bad input
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: flexible_input
    title: Moves typed in other ways
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: players
    title: More players
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: names
    title: Players' names
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: piles
    title: The number of piles
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: beans
    title: The size of a pile
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: take_limits
    title: How many beans a move takes
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: win_rule
    title: The last bean wins or loses
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: saved_rules
    title: Saving the rules
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: saved_game
    title: Saving a game
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: picture
    title: A picture of the beans
    points: 1.5
    partial: false
    needs: [basic_game]
    show: first
  - id: tools
    title: Language tools
    points: 12
    partial: true
    needs: [basic_game]
    show: all
    source:
      uses_functions: 1
      uses_logical_operators: 1
      uses_switch: 1
      uses_for_loops: 1
      uses_file_io: 1
      uses_nested_conditionals: 1
      uses_pointers: 1
      uses_structs: 1
      uses_allocation: 1
      uses_strings: 1
      uses_arrays: 1
      uses_booleans: 1
  - id: style
    title: Readable code
    points: 30
    partial: true
    needs: [basic_game]
    show: all
    source: {formatting: 10, comments: 5, magic_numbers: 50, naming: 25}
  - id: polish
    title: Very clean code
    points: 5
    partial: true
    needs: [basic_game, style]
    show: all
    source: {function_length: 30, function_comments: 0, magic_numbers: 0}
  - id: history
    title: Commit history
    points: 4
    partial: true
    show: all
    source: {history: 5}
  - id: computer
    title: A computer player
    points: 5
    extra_credit: true
    partial: false
    needs: [basic_game]
    show: first
  - {id: own_ideas, title: Ideas of your own, points: 5, extra_credit: true, manual: true}

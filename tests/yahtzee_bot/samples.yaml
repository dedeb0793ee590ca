format: 1
samples:
  - {name: greedy, folder: samples/greedy, earns: [legal, greedy]}
  - {name: careful, folder: samples/careful, loses: [planner, clever]}
  - name: forgets_the_bonus
    edits: [{file: bot.cpp, find: gain += kBonus *, replace: gain += 0 *}]
    loses: [clever]
  - name: freezes_the_wrong_dice
    base: greedy
    edits: [{file: bot.cpp, find: die == best, replace: die != best}]
    loses: [greedy, careful, planner, clever]
  - name: returns_only_the_frozen
    base: greedy
    edits: [{file: bot.cpp, find: frozen.push_back(die == best), replace: if (die == best) frozen.push_back(true)}]
    loses: [legal, greedy, careful, planner, clever]

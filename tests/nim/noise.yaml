# What a right game may print besides, for `mutate nim --noise`. See docs/soundness.md.
# These tests only try more settings and more games, on screens that the others read too.
skip: [computer.NeverLets*, computer.PlaysPerfectly*, "*.RestoresEverySetting", "*BesideAComputer",
       "*.ReplacesTheSettingsInForce", "*.KeepsTheOtherSettings"]
notes:
  - file: session.cpp
    before: "output_ << '\\n' << drawBoard"
    values:
      board: game_.piles
      start: game_.rules.startingPiles
      piles: std::ssize(game_.piles)
      last: pileName(std::ssize(game_.piles) - 1)
      first: game_.piles[0]
      least: game_.rules.minTake
      most: game_.rules.maxTake
      allowed: "[&] { auto all = game_.piles; for (int& it : all) it = std::min(it, game_.rules.maxTake); return all; }()"
      taken: "[&] { auto all = game_.piles; for (size_t i = 0; i < all.size(); ++i) all[i] = game_.rules.startingPiles[i] - all[i]; return all; }()"
      players: std::ssize(game_.rules.players)
      player: playerName(game_.rules, game_.turn)
      mover: playerName(game_.rules, previousPlayer(game_))
      one: playerName(game_.rules, 0)
      two: playerName(game_.rules, 1)
      outcome: 'game_.rules.winRule == WinRule::kLastBeanWins ? "wins" : "loses"'
  - file: session.cpp
    before: history_.push(game_);
    values: {pile: pileName(move.pile), count: move.beans, left: "game_.piles[move.pile] - move.beans"}
  - file: session.cpp
    before: "try {"
    values: {typed: "line.substr(0, 30)"}
questions: [your move]
words:
  pick: [pick a pile, choose, Piles, "take from", Enter a letter]
  range: ["{least} to {most} beans", "{least}-{most}", "at most {most}"]
  row: ["~@: #~, ", "~pile @: # beans~ | ", "~[@: #]~ ", "~@:#~ "]
  rows: ["~@: #~\n", "~@: ^ #~\n", "~  pile @: ^~\n"]
  other: [old board, start, taken, allowed]
  about: ["Note", "For comparison", "Info"]
  bar: ["-----", "=== NIM ===", "*** NIM ***", "* * * * * * * * * * * *", "+--+--+", "***"]
lines:
  - "<pick> A-{last}: <range>"
  - "<pick> (A to {last}): <range>"
  - "{allowed~@: 1-#~, }"
  - "You may take {allowed~@: up to #~, }"
  - "<about>: {<other><row>}"
  - "Before: {old board<row>}"
  - "{<other><row>}"
  - "<about>:\n{<other><rows>}\n<bar>"
  - "The board is {board<row>}"
  - "A board looks like this:\nA: ** 2\nB: ****** 6"
  - "Example: A: 1, B: 2, C: 3"
  - "Taken from pile {pile}: {count}"
  - "Pile {pile}: {left} left"
  - "{pile}: -{count}"
  - "Last move: {pile}{count}"
  - "Pile A: {first} beans, and {piles} piles in all"
  - "You typed: {typed}"
  - "Legend: * = 1 bean"
  - "a: about, b: back 1 move, h: help, q: quit"
  - "Type a letter and a number, e.g: B2"
  - "Commands: players 3, name 1 Ada King, piles 5, beans B 9, take 2 4, rule normal"
  - "Whoever takes the last bean {outcome}."
  - "{players} players, {piles} piles"
  - "<bar>"
  - "{one} vs {two}"
  - "Wins so far: {one}: 0, {two}: 0"
  - "{one} wins: 0\n{two} wins: 0"
  - "{one} moves first."
  - "{two} moves second."
  - "Last move by {mover}: {pile}{count}"
  - "If {player} takes the last bean, {player} {outcome}."
  - "Let us see if {two} wins!"
prompts:
  - "<pick> A-{last}: <range> > "
  - "({allowed~@: 1-#~, }) "
  - "[{board<row>}] "
  - "(was {old board<row>}) "
  - "(after {mover}) "
  - "(e.g. A1, or A: 1) "

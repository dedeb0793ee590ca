# What a right game may print besides, for `mutate yahtzee --noise`. See docs/soundness.md.
skip: [chance.*, full_house.*, small_straight.*, large_straight.*, own_tests.*, paperwork.*,
       one_kind_class.*, card_order.BuildFile*]
notes:
  - file: grouproller.cpp
    before: cup.display(out_);
    values:
      dice: "[&] { std::vector<int> all; for (int i = 0; i < cup.size(); i++) all.push_back(cup.value(i)); return all; }()"
      kept: "[&] { std::vector<int> all; for (int i = 0; i < cup.size(); i++) if (cup.isFrozen(i)) all.push_back(cup.value(i)); return all; }()"
      counts: "[&] { std::vector<int> all; for (int face = 1; face <= 6; face++) all.push_back(cup.count(face)); return all; }()"
      sum: cup.sum()
      roll: done + 1
      rolls: times - done - 1
  - file: scorecard.cpp
    before: "out << '\\n';"
    values:
      open: "[&] { std::vector<int> all; for (int i = 1; i <= size(); i++) if (!entry(i).isScored()) all.push_back(i); return all; }()"
      used: "[&] { std::vector<int> all; for (int i = 1; i <= size(); i++) if (entry(i).isScored()) all.push_back(i); return all; }()"
      names: '[&] { std::string all; for (int i = 1; i <= size(); i++) all += std::to_string(i) + " " + entry(i).getName() + "\n"; return all; }()'
      total: total()
      upper: upperTotal()
      unbonused: total() - bonus()
      average: total() / size()
  - file: yahtzee.cpp
    before: card.score(*number, cup);
    values: {number: "*number", entry: card.entry(*number).getName(), points: card.entry(*number).calcScore(cup)}
questions: [freeze which dice, score by which number]
words:
  boxes: ["~[#]~ ", "~| # |~ ", "~[#]~", "~│ # │~"]
  order: ["~up", "~down"]
  sorted: ["sorted: ", "In order ", ""]
  earlier: ["Before: ", "You had ", ""]
  bar: ["-----", "*** YAHTZEE ***", "* * * * *", "|=====|"]
lines:
  - "<sorted>{dice<boxes><order>}"
  - "sorted: [ {dice~#~ <order>} ]"
  - "<earlier>{old dice<boxes>}"
  - "Your dice: {dice<boxes>} = {sum}"
  - "Kept: {kept<boxes>}"
  - "Counts: {counts<boxes>}"
  - "Open: {open<boxes>}"
  - "{open<boxes>}"
  - "Used: {used<boxes>}"
  - "Positions: [0] [1] [2] [3] [4]"
  - "A large straight is [1] [2] [3] [4] [5]"
  - "For example:\n| 6 | | 6 | | 5 | | 6 | | 5 |"
  - "Roll {roll} of 3"
  - "{rolls} rolls left, sum {sum}"
  - "1 to 6 are the upper section: {upper} of 63"
  - "14 is not on the card, which has 13 entries"
  - "{total} points after entry {number}"
  - "You scored {points} in {entry}."
  - "{entry}: {points} points"
  - "{number} {entry} got {points}"
  - "Chance would give {sum}"
  - "Yahtzee is worth 50, a full house 25"
  - "The entries are:\n{names}"
  - "Total score: {total}"
  - "Total score so far: {total}"
  - "Previous total score: {old total}"
  - "Upper total score: {upper}"
  - "Total score without the bonus: {unbonused}"
  - "Final score without the bonus: {unbonused}"
  - "Average total score for an entry: {average}"
  - "A final score above 250 is good."
  - "The possible scoring comes after roll 3."
  - "Press Enter after each answer."
  - "I ask \"freeze which dice\" twice."
  - "At the end of a turn I ask: score by which number"
  - "Help:\n  034 keeps three dice\n  Enter keeps none\n  1 to 13 chooses an entry\n  Ctrl-D ends"
  - "<bar>"
prompts:
  - "({open~#~, }) "
  - "{open<boxes>} "
  - "{dice<boxes><order>} "
  - "(roll {roll} of 3) "
  - "(total score {total}) "
  - "(press Enter when done) "

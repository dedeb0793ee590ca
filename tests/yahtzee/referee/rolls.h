// Tells a game's dice from all else that it shows in boxes: sorted dice, earlier dice, examples and
// lists of numbers. The game's are those that come next in the script.
#pragma once

#include <set>

#include "tests/yahtzee/referee/screen.h"

namespace parlor::yahtzee {

class Rolls {
 public:
  // `script` has the faces that rollDie() gives, over and over.
  explicit Rolls(std::string script) : script_(std::move(script)) {}

  // Reads a reply. `frozen` is what was typed at the freeze question, if that came before it.
  // Unless `rollIsDue`, the dice may be left out, and only a roll changes them.
  void follow(const Strings& lines, std::string_view frozen, bool rollIsDue);

  const std::string& dice() const { return shown_.dice; }
  const std::string& line() const { return shown_.line; }  // Where they were read, or "".

  // Whether other dice on the same screen may just as well be the game's.
  bool inDoubt() const { return inDoubt_; }

 private:
  bool takeIfNext(const Faces& faces, std::string_view frozen);
  bool followScript(const std::vector<Faces>& all, std::string_view frozen);
  void guess(std::vector<Faces> all, bool rollIsDue);

  std::string script_;
  size_t drawn_ = 0;
  Faces shown_ = {.dice = "?????"};
  bool inDoubt_ = false;
  std::set<Strings> leads_;       // The words before the game's dice.
  std::set<std::string> seen_;    // All that could be read as dice in earlier replies,
  std::set<std::string> asides_;  // and those of them that were not the game's.
};

}  // namespace parlor::yahtzee

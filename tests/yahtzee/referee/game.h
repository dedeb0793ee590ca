// Plays a student's game with dice of the suite's choosing, and keeps track of what it shows.
#pragma once

#include "tests/yahtzee/referee/rolls.h"
#include "tools/suite/suite.h"

namespace parlor::yahtzee {

// A step that the game does not take as it should throws a Failure that replays the exchange.
class Game {
 public:
  // A game whose turns end on these dice, so long as nothing is frozen. Its other rolls differ.
  static Game endingTurnsOn(const Strings& lastRolls);

  // A game in which the first roll gives only 1 and 2, the second 3 and 4, and later ones neither
  // 3 nor 4, so that a die shows whether it has rolled.
  static Game withTellingRolls();

  const Card& card() const { return card_; }  // As shown before this turn, or at the end.
  const std::string& dice() const { return rolls_.dice(); }
  bool areDiceInDoubt() const { return rolls_.inDoubt(); }
  const Strings& lines() const { return lines_; }  // Printed since the last answer.
  Dialogue& dialogue() { return dialogue_; }

  bool asks(Question question) const { return dialogue_.waiting() && question_ == question; }
  bool goesOn() const { return asks(Question::kFreeze) || asks(Question::kEntry); }

  // The card's entry with this name; fails if there is none.
  Entry entry(std::string_view name) const;

  // Types a line. If a question follows in words of the student's own, it is the same one again.
  void answer(std::string_view line);

  // Answers the freeze question, which must be the one asked.
  void freeze(std::string_view positions);

  // Freezes nothing until the game asks for an entry. Returns how often it asked what to freeze.
  int rollOut();

  // Chooses an open entry, which the game must accept. Returns what it scored there.
  int score(const Entry& entry);

  // Ends the input and keeps what is printed.
  void endInput();

  // The failure also says which dice were read, and where. If they are in doubt, a person decides.
  [[noreturn]] void fail(std::string_view expected, std::string_view hint = "") const;

 private:
  struct Pace;

  explicit Game(const std::string& script);
  static const Pace& pace();
  void listen(Question ifUnknown, std::string_view frozen = "");
  [[noreturn]] void giveUp(std::string_view expected, std::string_view hint = "") const;
  std::optional<int> choose(const Entry& entry);

  Dialogue dialogue_;
  Strings lines_;
  Question question_ = Question::kUnknown;
  Card card_;
  Rolls rolls_;

  friend int ownScore(const Entry& entry, const std::string& dice);
};

// The card of a new game.
const Card& emptyCard();

// What the student's card gives for these dice in this entry, right or wrong. Plays a turn to see.
int ownScore(const Entry& entry, const std::string& dice);

}  // namespace parlor::yahtzee

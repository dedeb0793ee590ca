// One game of Forty-Two, as the lines of it that the contract knows.
#pragma once

#include "tools/suite/suite.h"

namespace parlor::forty_two {

enum class Say {
  kScore,
  kQuestion,
  kNumber,
  kComputerPlays,
  kComputerNumber,
  kComputerScore,
  kYouBust,  // This and the rest are the endings.
  kComputerBusts,
  kYouWin,
  kComputerWins,
  kDraw,
};

struct Line {
  Say what;
  long long number = 0;
};

using Numbers = std::vector<long long>;

// The line as the contract spells it, in quotes.
std::string spelled(Line line);

// A program that cannot read a line with a letter is answered in its own way, so that it can show
// what else it does.
enum class Typing {
  kLine,
  kLetterAlone,  // Without Enter.
  kCode,         // 121 for y.
};

// All that it takes to play a game again.
struct Script {
  RunOptions options;
  Typing typing = Typing::kLine;
  Strings answers;
};

class Game {
 public:
  explicit Game(const RunOptions& options, Typing typing = Typing::kLine);

  // Types an answer, and Enter at each pause that follows it.
  void answer(const std::string& text);
  void endInput();

  // The known lines since the last answer.
  const std::vector<Line>& reply() const { return reply_; }
  Numbers numbers(Say what) const;
  size_t count(Say what) const { return numbers(what).size(); }
  bool computerPlayed() const {
    return count(Say::kComputerPlays) + count(Say::kComputerNumber) > 0;
  }

  bool wantsAnswer() const { return dialogue_.waiting() && !over_; }
  Dialogue& dialogue() { return dialogue_; }
  const Script& script() const { return script_; }

 private:
  void read(bool stopped);

  Dialogue dialogue_;
  Script script_;
  std::vector<Line> reply_;
  bool over_ = false;
};

}  // namespace parlor::forty_two

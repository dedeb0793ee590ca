// The tests that `check` runs, stage by stage. You do not need to change this file.
// Each plays your program, reads the numbers that it announces, and checks its other lines by them.
// Grading plays many more games, to reach each boundary in docs/forty_two.md.
#include <algorithm>
#include <set>

#include "tools/dialogue/visible.h"

namespace parlor {
namespace {

using Numbers = std::vector<long long>;

const char* const kQuestion = "Do you want to take another number [y or n]?";
const char* const kYourNumber = "You get the number:";
const char* const kComputersNumber = "The computer gets the number:";
const int kGames = 20;

// Text as it is compared: in lower case, and without blanks, apostrophes or a final full stop.
std::string squeezed(const std::string& text) {
  std::string result = normalise(text);
  for (const char* mark : {" ", "'", "’"}) result = replaceAll(result, mark, "");
  return result;
}

// One run of your program. It presses Enter at each pause, and keeps what was printed since the
// last answer.
class Game : public Dialogue {
 public:
  explicit Game(const RunOptions& options = {}) : Dialogue(play(options)) { passPauses(); }

  void answer(const std::string& text) {
    type(text);
    passPauses();
  }

  // How many times it has printed this line.
  long count(const std::string& line) const {
    return std::count(printed_.begin(), printed_.end(), squeezed(line));
  }

  void expectLine(const std::string& text, const std::string& hint = "") const {
    if (count(text) == 0) fail("it to print " + quote(text), hint);
  }

  Numbers numbersAfter(const std::string& label) const {
    const std::string wanted = squeezed(label);
    Numbers numbers;
    for (const std::string& line : printed_) {
      if (!line.starts_with(wanted)) continue;
      if (const auto number = parseInteger(line.substr(wanted.size()))) numbers.push_back(*number);
    }
    return numbers;
  }

  void expectNumber(const std::string& label, long long number) const {
    const Numbers numbers = numbersAfter(label);
    if (numbers.empty() || numbers.back() != number) fail(quote(cat(label, ' ', number)));
  }

  // Says no if it offers another game.
  void expectGameOver() {
    if (count(kQuestion) > 0) fail("the game to end, with no more questions");
    if (waiting()) type("n");
    expectEnd();
  }

 private:
  void passPauses() {
    const int kMostPauses = 40;
    const std::string question = squeezed(kQuestion);
    printed_.clear();
    for (int pauses = 0;; ++pauses) {
      for (const std::string& line : lines()) {
        // The question ends in no newline, so more may follow it on its line.
        const std::string parts = replaceAll(squeezed(line), question, cat('\n', question, '\n'));
        for (const std::string& part : splitLines(parts)) printed_.push_back(part);
      }
      if (!waiting() || count(kQuestion) > 0 || !isPause() || pauses == kMostPauses) return;
      type("");
    }
  }

  bool isPause() const {
    const std::string last = lines().empty() ? "" : lines().back();
    const Strings words = {"press enter", "hit enter", "return", "key", "continue"};
    return std::any_of(words.begin(), words.end(),
                       [&](const std::string& word) { return contains(last, word); });
  }

  Strings printed_;
};

// Answers yes, unless the program is at stage 1 and does not ask, and returns the number given.
long long takeNumber(Game& game, const std::string& yes = "y") {
  if (game.waiting()) game.answer(yes);
  const Numbers numbers = game.numbersAfter(kYourNumber);
  if (numbers.empty()) game.fail("a line like \"You get the number: 17\"");
  return numbers[0];
}

// Takes numbers until they add up to `goal` or more, and returns the sum.
long long playTo(Game& game, int goal) {
  long long score = 0;
  for (int turn = 0; turn < goal && score < goal; ++turn) {
    game.expectLine(kQuestion);
    score += takeNumber(game);
  }
  return score;
}

// Answers no, checks that the computer draws as it should, and returns the sum of its numbers.
long long watchComputer(Game& game) {
  game.answer("n");
  game.expectLine("Now the computer plays");
  long long score = 0;
  for (const long long number : game.numbersAfter(kComputersNumber)) {
    if (score >= 32) game.fail(cat("the computer to stop at ", score));
    score += number;
  }
  if (score < 32)
    game.fail(cat("a line like \"The computer gets the number: 5\", as it has only ", score));
  return score;
}

TEST(random, GivesNumbersFrom1To21) {
  const int kNumbers = 80;
  for (int seed = 1, seen = 0; seen < kNumbers; ++seed) {
    Game game({.seed = seed});
    takeNumber(game);
    // A game that asks again is quicker to go on with than a new one is to start.
    for (; seen < kNumbers && !game.numbersAfter(kYourNumber).empty(); game.answer("y")) {
      const long long number = game.numbersAfter(kYourNumber)[0];
      if (number < 1 || number > 21) game.fail("a number from 1 to 21");
      ++seen;
      if (!game.waiting()) break;
    }
    if (game.brokeDown()) return;  // A later stage's test says why.
  }
}

TEST(random, GivesOtherNumbersInOtherGames) {
  std::set<long long> seen;
  for (int seed = 1; seen.size() < 3; ++seed) {
    Game game({.seed = seed, .pinRand = false});
    seen.insert(takeNumber(game));
    if (seed == kGames)
      game.fail("other numbers than in the games before", "Do you seed the generator?");
  }
}

TEST(asking, GivesOneNumberForYAndAsksAgain) {
  Game game;
  game.expectLine(kQuestion);
  if (!game.numbersAfter(kYourNumber).empty()) game.fail("the question before the first number");
  takeNumber(game);
  if (!game.waiting() || game.count(kQuestion) != 1 || game.numbersAfter(kYourNumber).size() != 1) {
    game.fail("one number, one question, and then a wait for the next answer",
              "Do you ask in a loop? Is the Enter after the y read as a second answer?");
  }
}

TEST(asking, StopsForN) {
  Game game;
  playTo(game, 1);
  game.answer("n");
  if (!game.numbersAfter(kYourNumber).empty()) game.fail("no more numbers for you");
  game.expectGameOver();
}

TEST(score, AddsUpAndBustsAbove42) {
  for (int seed = 1; seed <= kGames; ++seed) {
    Game game({.seed = seed});
    long long score = 0;
    game.expectNumber("Your score is:", score);
    for (int turn = 0; turn <= 42 && score <= 42; ++turn) {
      game.expectLine(kQuestion, "A score of 42 is not bust.");
      score += takeNumber(game);
      game.expectNumber("Your score is:", score);
    }
    game.expectLine("You bust.");
    if (game.count("Now the computer plays") > 0) game.fail("the game to end at the bust");
    game.expectGameOver();
  }
}

TEST(computer, DrawsUntilItHas32) {
  for (int seed = 1; seed <= kGames; ++seed) {
    Game game({.seed = seed});
    if (playTo(game, seed % 2 * 35) > 42) continue;
    const long long score = watchComputer(game);
    if (score <= 42) game.expectNumber("The computer's score is:", score);
  }
}

TEST(winner, NamesTheRightEnding) {
  const Strings endings = {"The computer busts.", "The computer wins.", "You win.", "It's a draw."};
  for (int seed = 1; seed <= 2 * kGames; ++seed) {
    Game game({.seed = seed});
    const long long yours = playTo(game, 32);
    if (yours > 42) continue;
    const long long computers = watchComputer(game);
    const size_t right = computers > 42 ? 0 : computers > yours ? 1 : computers < yours ? 2 : 3;
    for (const std::string& ending : endings) {
      if (game.count(ending) == (ending == endings[right] ? 1 : 0)) continue;
      game.fail(cat("the one ending ", quote(endings[right]), ", since you have ", yours,
                    " and the computer ", computers));
    }
  }
}

TEST(bad_input, UnderstandsCapitalsAndWholeWords) {
  for (const auto& [yes, no] : {std::pair{"Y", "N"}, {"yes", "no"}}) {
    Game game;
    game.expectLine(kQuestion);
    takeNumber(game, yes);
    game.answer(no);
    game.expectGameOver();
  }
}

TEST(bad_input, AsksAgainAfterAnyOtherLine) {
  for (const char* line : {"yak", ""}) {
    Game game;
    game.answer(line);
    if (!game.waiting() || game.lines().empty() || !game.numbersAfter(kYourNumber).empty())
      game.fail("it to ask again, and give no number");
  }
}

TEST(bad_input, EndsWhenTheInputEnds) {
  Game game;
  game.expectLine(kQuestion);
  game.endInput();
  if (game.waiting() || game.brokeDown())
    game.fail("it to end", "What does your reading function give when there is no more input?");
}

}  // namespace
}  // namespace parlor

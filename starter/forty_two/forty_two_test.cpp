// The tests that `check` runs, stage by stage. You do not need to change this file.
// Each plays your program, reads the numbers that it announces, and checks its other lines by them.
// Grading plays many more games, to reach each boundary in docs/forty_two.md.
#include <set>

#include "tools/dialogue/visible.h"

namespace parlor {
namespace {

using Numbers = std::vector<long long>;

const char* const kQuestion = "Do you want to take another number [y or n]?";
const char* const kYourNumber = "You get the number:";
const char* const kComputersNumber = "The computer gets the number:";
const int kGames = 20;

// The numbers that follow `label` in what the program has just printed.
Numbers numbersAfter(const Dialogue& game, const std::string& label) {
  Numbers numbers;
  for (const std::string& line : game.lines()) {
    const size_t at = line.find(normalise(label));
    if (at == std::string::npos) continue;
    if (const auto number = parseInteger(line.substr(at + label.size())))
      numbers.push_back(*number);
  }
  return numbers;
}

// Answers yes, unless the program is at stage 1 and does not ask, and returns the number given.
long long takeNumber(Dialogue& game, const std::string& yes = "y") {
  if (game.waiting()) game.type(yes);
  const Numbers numbers = numbersAfter(game, kYourNumber);
  if (numbers.size() != 1) game.fail("one line like \"You get the number: 17\"");
  return numbers[0];
}

// Takes numbers until they add up to `goal` or more, and returns the sum.
long long playTo(Dialogue& game, int goal) {
  long long score = 0;
  for (int turn = 0; turn < goal && score < goal; ++turn) {
    game.expect(kQuestion);
    score += takeNumber(game);
  }
  return score;
}

// Answers no, checks that the computer draws as it should, and returns the sum of its numbers.
long long watchComputer(Dialogue& game) {
  game.type("n");
  game.expect("Now the computer plays");
  long long score = 0;
  for (const long long number : numbersAfter(game, kComputersNumber)) {
    if (score >= 32) game.fail(cat("the computer to stop at ", score));
    score += number;
  }
  if (score < 32)
    game.fail(cat("a line like \"The computer gets the number: 5\", as it has only ", score));
  return score;
}

void expectNumber(const Dialogue& game, const std::string& label, long long number) {
  const Numbers numbers = numbersAfter(game, label);
  if (numbers.empty() || numbers.back() != number) game.fail(quote(cat(label, ' ', number)));
}

TEST(random, GivesNumbersFrom1To21) {
  for (int seed = 1; seed <= 3 * kGames; ++seed) {
    Dialogue game = play({.seed = seed});
    const long long number = takeNumber(game);
    if (number < 1 || number > 21) game.fail("a number from 1 to 21");
  }
}

TEST(random, GivesOtherNumbersInOtherGames) {
  std::set<long long> seen;
  for (int seed = 1; seen.size() < 3; ++seed) {
    Dialogue game = play({.seed = seed, .pinRand = false});
    seen.insert(takeNumber(game));
    if (seed == kGames)
      game.fail("other numbers than in the games before", "Do you seed the generator?");
  }
}

TEST(asking, GivesOneNumberForYAndAsksAgain) {
  Dialogue game = play();
  game.expect(kQuestion);
  takeNumber(game);
  game.expect(kQuestion);
  const std::string printed = normalise(game.reply());
  if (!game.waiting() || printed.find("[y or n]") != printed.rfind("[y or n]")) {
    game.fail("it to ask once and wait", "Is the Enter after the y read as a second answer?");
  }
}

TEST(asking, StopsForN) {
  Dialogue game = play();
  playTo(game, 1);
  game.type("n");
  if (!numbersAfter(game, kYourNumber).empty()) game.fail("no more numbers for you");
  game.expectEnd();
}

TEST(score, AddsUpAndBustsAbove42) {
  for (int seed = 1; seed <= kGames; ++seed) {
    Dialogue game = play({.seed = seed});
    long long score = 0;
    expectNumber(game, "Your score is:", score);
    for (int turn = 0; turn <= 42 && score <= 42; ++turn) {
      game.expect(kQuestion, "A score of 42 is not bust.");
      score += takeNumber(game);
      expectNumber(game, "Your score is:", score);
    }
    game.expect("You bust.");
    if (contains(normalise(game.reply()), "now the computer plays"))
      game.fail("the game to end at the bust");
    game.expectEnd();
  }
}

TEST(computer, DrawsUntilItHas32) {
  for (int seed = 1; seed <= kGames; ++seed) {
    Dialogue game = play({.seed = seed});
    if (playTo(game, seed % 2 * 35) > 42) continue;
    const long long score = watchComputer(game);
    if (score <= 42) expectNumber(game, "The computer's score is:", score);
  }
}

TEST(winner, NamesTheRightEnding) {
  for (int seed = 1; seed <= 2 * kGames; ++seed) {
    Dialogue game = play({.seed = seed});
    const long long yours = playTo(game, 32);
    if (yours > 42) continue;
    const long long computers = watchComputer(game);
    if (computers > 42) {
      game.expect("The computer busts.");
    } else if (computers != yours) {
      game.expect(computers > yours ? "The computer wins." : "You win.");
    } else if (!contains(game.lines(), "it's a draw")) {
      game.expect("Its a draw.");
    }
  }
}

TEST(bad_input, UnderstandsCapitalsAndWholeWords) {
  for (const auto& [yes, no] : {std::pair{"Y", "N"}, {"yes", "no"}}) {
    Dialogue game = play();
    game.expect(kQuestion);
    takeNumber(game, yes);
    game.type(no);
    game.expect("Now the computer plays");
  }
}

TEST(bad_input, AsksAgainAfterAnyOtherLine) {
  for (const char* line : {"yak", ""}) {
    Dialogue game = play();
    game.type(line);
    if (!game.waiting() || game.lines().empty() || !numbersAfter(game, kYourNumber).empty()) {
      game.fail("it to ask again, and give no number");
    }
  }
}

TEST(bad_input, EndsWhenTheInputEnds) {
  Dialogue game = play();
  game.expect(kQuestion);
  game.endInput();
  if (game.waiting() || game.brokeDown())
    game.fail("it to end", "What does your reading function give when there is no more input?");
}

}  // namespace
}  // namespace parlor

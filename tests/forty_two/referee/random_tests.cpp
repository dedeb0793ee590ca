// The stage `random`.
#include <algorithm>

#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

// One number, over and over, shows nothing of this stage.
void requireRandomNumbers(bool computer = false) {
  requireRealGame();
  if (onlyNumber(computer)) throw Failure("The numbers must be random." + hintOnNumbers(""));
}

TEST(random, GivesOnlyNumbersFrom1To21) {
  check(Rule::kInRange);
  requireRandomNumbers();
}

TEST(random, GivesOtherNumbersASecondLater) {
  requireRandomNumbers();
  Numbers example;
  const Symptom isSame = [&](const Deal& deal, const Deal& next) {
    if (example.empty()) example = deal[0];
    return deal == next;
  };
  if (!happensTooOften(isSame)) return;
  const std::string text =
      "Games that started in different seconds had the same numbers. In the first game you got " +
      listed(example);
  throw Failure(cat(text, '.', hintOnSameGames(isSame)));
}

TEST(random, VariesTheNumbersWithinAGame) {
  requireRandomNumbers();
  for (const bool computer : {false, true}) {
    Numbers example;
    const Symptom isStuck = [&](const Deal& deal, const Deal&) {
      const Numbers& numbers = deal[computer];
      const bool stuck = numbers.size() > 1 && std::set(numbers.begin(), numbers.end()).size() == 1;
      if (stuck && example.empty()) example = numbers;
      return stuck;
    };
    if (!happensTooOften(isStuck)) continue;
    throw Failure(cat("In many games, ", computer ? "the computer" : "you",
                      " got the same number again and again, like ", listed(example), '.',
                      hintOnRepeats(isStuck)));
  }
}

TEST(random, GivesTheComputerNumbersOfItsOwn) {
  for (const bool computer : {false, true}) requireRandomNumbers(computer);
  dependOn(record().said.contains(Say::kComputerNumber), "a computer that plays, as in stage 4");
  Numbers example;
  const Symptom isCopied = [&](const Deal& deal, const Deal&) {
    const auto& [yours, its] = deal;
    // One number over and over fails the test above instead.
    const bool copied = yours.size() > 1 && its.size() > 1 && yours[0] != yours[1] &&
                        yours[0] == its[0] && yours[1] == its[1];
    if (copied && example.empty()) example = {yours[0], yours[1]};
    return copied;
  };
  if (!happensTooOften(isCopied)) return;
  throw Failure(cat("In many games, the computer got the same first numbers as you, like ",
                    listed(example), '.', hintOnRepeats(isCopied)));
}

// Last, since a fault in the seeding fails it too, and the first failure is the one shown.
TEST(random, GivesEveryNumberFrom1To21) {
  requireRealGame();
  const bool repeats = !passed("random", "GivesOtherNumbersASecondLater") ||
                       !passed("random", "VariesTheNumbersWithinAGame");
  for (const bool computer : {false, true}) {
    const Numbers& numbers = record().numbers[computer];
    Numbers missing;
    for (int number = 1; number <= kHighestNumber; ++number) {
      if (std::find(numbers.begin(), numbers.end(), number) == numbers.end())
        missing.push_back(number);
    }
    if (missing.empty() || (computer && numbers.size() < kEnoughNumbers)) continue;
    throw Failure(
        cat(computer ? "The computer" : "You", " got ", counted(numbers.size(), "number"),
            " in all our games, but never ", listed(missing), '.',
            hintOnNumbers(repeats ? "First stop the numbers from repeating." : kRangeHint)));
  }
  if (repeats) return;  // The test of evenness takes each number for a new one.
  for (const bool computer : {false, true}) expectEven(computer);
}

}  // namespace
}  // namespace parlor::forty_two

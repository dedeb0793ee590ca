// The stage `random`.
#include <algorithm>

#include "starter/forty_two/referee/draws.h"

namespace parlor::forty_two {
namespace {

TEST(random, GivesOnlyNumbersFrom1To21) { check(Rule::kInRange); }

TEST(random, GivesOtherNumbersASecondLater) {
  requireRealGame();
  if (!happensTooOften([](int index) { return deal(index) == deal(index + 1); })) return;
  throw Failure(cat(
      "Games that started in different seconds had the same numbers. The first gave you ",
      listed(deal(0)[0]), ".\nHint: Seed the generator from the clock when the program starts."));
}

TEST(random, VariesTheNumbersWithinAGame) {
  requireRealGame();
  for (const bool computer : {false, true}) {
    Numbers example;
    const auto isStuck = [&](int index) {
      const Numbers& numbers = deal(index)[computer];
      const bool stuck = numbers.size() > 1 && std::set(numbers.begin(), numbers.end()).size() == 1;
      if (stuck) example = numbers;
      return stuck;
    };
    if (!happensTooOften(isStuck)) continue;
    throw Failure(cat("Game after game, ", computer ? "the computer" : "you",
                      " got one number over and over, such as ", listed(example),
                      ".\nHint: Draw afresh each time, but seed only once: seeding again within a "
                      "second repeats the number."));
  }
}

TEST(random, GivesTheComputerNumbersOfItsOwn) {
  requireRealGame();
  dependOn(record().said.contains(Say::kComputerNumber), "a computer that plays, as in stage 4");
  Numbers example;
  const auto isCopied = [&](int index) {
    const auto& [yours, its] = deal(index);
    // One number over and over fails the test above instead.
    const bool copied = yours.size() > 1 && its.size() > 1 && yours[0] != yours[1] &&
                        yours[0] == its[0] && yours[1] == its[1];
    if (copied) example = {yours[0], yours[1]};
    return copied;
  };
  if (!happensTooOften(isCopied)) return;
  throw Failure(cat(
      "Game after game, the computer began with the numbers that you had got, such as ",
      listed(example), ".\nHint: Seed only once. Seeding again starts the same numbers again."));
}

// Last, since a fault in the seeding fails it too, and the first failure is the one shown.
TEST(random, GivesEveryNumberFrom1To21) {
  requireRealGame();
  for (const bool computer : {false, true}) {
    const Numbers& numbers = record().numbers[computer];
    Numbers missing;
    for (int number = 1; number <= kHighestNumber; ++number) {
      if (std::find(numbers.begin(), numbers.end(), number) == numbers.end())
        missing.push_back(number);
    }
    if (missing.empty() || (computer && numbers.size() < kEnoughNumbers)) continue;
    throw Failure(cat("In ", counted(numbers.size(), "draw"), computer ? " the computer" : " you",
                      " never got ", listed(missing), ".\nHint: ", kRangeHint));
  }
  for (const bool computer : {false, true}) expectEven(computer);
}

}  // namespace
}  // namespace parlor::forty_two

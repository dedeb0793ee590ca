// The stage `random`.
#include <algorithm>

#include "starter/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

// The user's and the computer's numbers, in games that start a second apart and seed themselves.
using Deal = std::array<Numbers, 2>;

const Deal& deal(int index) {
  static std::map<int, Deal> deals;
  if (deals.contains(index)) return deals[index];
  Game game({.seed = 1001 + index,
             .pinRand = false,
             .environment = {cat("PARLOR_START_TIME=", 1'500'000'000 + index)}},
            record().pressEnter);
  Deal& numbers = deals[index] = {game.numbers(Say::kNumber), {}};
  for (const char* answer : {"y", "y", "n"}) {
    if (!game.wantsAnswer()) break;
    game.answer(answer);
    for (const long long number : game.numbers(Say::kNumber)) numbers[0].push_back(number);
    numbers[1] = game.numbers(Say::kComputerNumber);
  }
  return numbers;
}

// Whether something that chance brings about once in 21 games happens in more than a third. A
// correct program is let off after a few games; one in a million would fail.
bool happensTooOften(const std::function<bool(int)>& happens) {
  constexpr int kQuickLook = 5;
  constexpr int kGames = 23;
  int count = 0;
  for (int index = 0;
       index < kGames && count <= kGames / 3 + 1 && (index < kQuickLook || count > 0); ++index)
    count += happens(index);
  return count > kGames / 3 + 1;
}

std::string listed(const Numbers& numbers) {
  Strings texts;
  for (size_t i = 0; i < std::min<size_t>(numbers.size(), kHighestNumber); ++i)
    texts.push_back(cat(numbers[i]));
  return join(texts, ", ");
}

// Pearson's chi-square, which for fair numbers is about 20.
double unevenness(const Numbers& numbers) {
  const double expected = static_cast<double>(numbers.size()) / kHighestNumber;
  double sum = 0;
  for (int number = 1; number <= kHighestNumber; ++number) {
    const double off = static_cast<double>(std::ranges::count(numbers, number)) - expected;
    sum += off * off / expected;
  }
  return sum;
}

Numbers freshNumbers(bool computer, size_t count) {
  Numbers numbers;
  for (int seed = 2001; numbers.size() < count; ++seed) {
    const size_t before = numbers.size();
    Game game({.seed = seed}, record().pressEnter);
    const auto keep = [&] {
      const Numbers drawn = game.numbers(computer ? Say::kComputerNumber : Say::kNumber);
      numbers.insert(numbers.end(), drawn.begin(), drawn.end());
    };
    keep();
    for (int answers = 0; game.wantsAnswer() && answers < (computer ? 1 : 5); ++answers) {
      game.answer(computer ? "n" : "y");
      keep();
    }
    if (numbers.size() == before || game.dialogue().brokeDown()) return {};
  }
  return numbers;
}

// Only numbers that look uneven pay for more games, and only those games decide. Fair numbers pass
// 80 about 4 times in a billion; two dice give about 190.
void expectEven(bool computer) {
  constexpr double kSuspicious = 32;
  constexpr double kUnfair = 80;
  const Numbers& seen = record().numbers[computer];
  if (seen.size() < kEnoughNumbers || unevenness(seen) < kSuspicious) return;
  if (record().broken.contains(Rule::kInRange)) return;  // That has cost its own test.
  const Numbers numbers = freshNumbers(computer, 600);
  if (numbers.empty() || unevenness(numbers) < kUnfair) return;
  Numbers counts;
  for (int number = 1; number <= kHighestNumber; ++number)
    counts.push_back(std::ranges::count(numbers, number));
  throw Failure(cat("In ", counted(numbers.size(), "draw"), computer ? " the computer" : " you",
                    " got the numbers 1 to 21 this often: ", listed(counts),
                    ".\nHint: Each must be as likely as any other. A sum of two random numbers "
                    "favours the middle."));
}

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

#include "starter/forty_two/referee/draws.h"

#include <algorithm>

namespace parlor::forty_two {
namespace {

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

}  // namespace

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

}  // namespace parlor::forty_two

// The part of referee.h that looks at the numbers that a program draws, over many games.
#include <algorithm>

#include "tests/forty_two/referee/evenness.h"
#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

// A game for as many as it gives of one player's numbers; none if it breaks down.
Numbers numbersOfAGame(bool computer, int seed) {
  const Say line = computer ? Say::kComputerNumber : Say::kNumber;
  Game game({.seed = seed}, record().typing);
  Numbers numbers = game.numbers(line);
  for (int answers = 0; game.wantsAnswer() && answers < (computer ? 1 : 8); ++answers) {
    game.answer(computer ? "n" : "y");
    for (const long long number : game.numbers(line)) numbers.push_back(number);
  }
  return game.dialogue().brokeDown() ? Numbers() : numbers;
}

// Of games that start a second apart.
const Deal& deal(int index, bool ignoreSrand) {
  static std::map<std::pair<int, bool>, Deal> deals;
  const auto [entry, isNew] = deals.try_emplace({index, ignoreSrand});
  Deal& numbers = entry->second;
  if (!isNew) return numbers;
  Game game({.seed = 1001 + index,
             .pinRand = ignoreSrand,
             .environment = {cat("PARLOR_START_TIME=", 1'500'000'000 + index)}},
            record().typing);
  numbers[0] = game.numbers(Say::kNumber);
  for (const char* answer : {"y", "y", "n"}) {
    if (!game.wantsAnswer()) break;
    game.answer(answer);
    for (const long long number : game.numbers(Say::kNumber)) numbers[0].push_back(number);
    numbers[1] = game.numbers(Say::kComputerNumber);
  }
  return numbers;
}

}  // namespace

bool happensTooOften(const Symptom& happens, bool ignoreSrand) {
  constexpr int kQuickLook = 5;
  constexpr int kGames = 23;
  int count = 0;
  for (int index = 0;
       index < kGames && count <= kGames / 3 + 1 && (index < kQuickLook || count > 0); ++index)
    count += happens(deal(index, ignoreSrand), deal(index + 1, ignoreSrand));
  return count > kGames / 3 + 1;
}

std::string listed(const Numbers& numbers) {
  Strings texts;
  for (size_t i = 0; i < std::min<size_t>(numbers.size(), kHighestNumber); ++i)
    texts.push_back(cat(numbers[i]));
  return join(texts, ", ");
}

void expectEven(bool computer) {
  constexpr int kFirstSeed = 10'001;
  const Numbers& seen = record().numbers[computer];
  if (record().dealsFairly || seen.empty()) return;
  if (record().broken.contains(Rule::kInRange)) return;  // That has cost its own test.
  if (!record().bias.empty()) {
    throw Failure(cat("Some numbers come more often than others. ", record().bias,
                      "\nHint: Use % only once."));
  }
  const char* const who = computer ? "The computer" : "You";
  Counts counts = {};
  size_t total = 0;
  const auto tally = [&](const Numbers& numbers) {
    for (const long long number : numbers) {
      if (number < 1 || number > kHighestNumber)
        throw Failure(cat(who, " got the number ", number, '.', hintOnNumbers(kRangeHint)));
      ++counts[number - 1];
    }
    total += numbers.size();
  };
  if (!record().steered) tally(seen);
  for (int seed = kFirstSeed; evennessOf(counts) == Evenness::kNeedsMore; ++seed) {
    const Numbers numbers = numbersOfAGame(computer, seed);
    if (numbers.empty()) return;  // That has cost another task.
    tally(numbers);
  }
  if (evennessOf(counts) == Evenness::kEven) return;
  const auto [fewest, most] = std::ranges::minmax_element(counts);
  throw Failure(
      cat(who, " got ", counted(total, "number"), ". Each of 1 to 21 should come about ",
          total / kHighestNumber, " times. But ", most - counts.begin() + 1, " came ", *most,
          " times, and ", fewest - counts.begin() + 1, " came ", *fewest,
          " times. Here are all 21 counts: ", listed({counts.begin(), counts.end()}),
          ".\nHint: All 21 numbers must have the same chance. They do not if you round, if you add "
          "two random numbers, or if you change one number into another."));
}

}  // namespace parlor::forty_two

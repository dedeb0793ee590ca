// The part of referee.h that says why numbers repeat, as far as the games and the code show it.
#include <algorithm>

#include "tests/forty_two/referee/referee.h"
#include "tools/engine/base/tokens.h"

namespace parlor::forty_two {
namespace {

bool codeHasWord(const std::string& word) {
  return std::ranges::any_of(submittedFiles(), [&](const auto& file) {
    return isSource(file.first) &&
           std::ranges::count(tokensOf(file.second), word, &Token::text) > 0;
  });
}

bool usesAnEngine() {
  return std::ranges::any_of(splitWords("mt19937 mt19937_64 default_random_engine minstd_rand "
                                        "minstd_rand0 ranlux24 ranlux48 knuth_b"),
                             codeHasWord);
}

}  // namespace

std::optional<long long> onlyNumber(bool computer) {
  constexpr size_t kTooManyForChance = 8;
  const Numbers& numbers = record().numbers[computer];
  if (numbers.size() < kTooManyForChance || std::set(numbers.begin(), numbers.end()).size() > 1)
    return std::nullopt;
  return numbers[0];
}

std::string hintOnNumbers(std::string_view usual) {
  for (const bool computer : {false, true}) {
    const std::optional<long long> number = onlyNumber(computer);
    if (!number) continue;
    const char* const advice =
        usesAnEngine() ? "Make one generator, give it a seed, and use that same one for every "
                         "number. Give it to a function with &, or the function gets a copy."
        : codeHasWord("RAND_MAX") ? "Do you divide by RAND_MAX? The result is less than 1, so as "
                                    "an int it is 0. Use % instead."
                                  : "Stage 1 explains how to get a random number.";
    return cat("\nHint: ", computer ? "The computer's" : "Your", " number is always ", *number,
               ". Look at the line that makes this number. ", advice);
  }
  return cat("\nHint: ", usual);
}

std::string hintOnRepeats(const Symptom& repeats) {
  if (!happensTooOften(repeats, true)) {
    return hintOnNumbers(
        "Get a new random number each time. But set the seed (the starting value, in srand) only "
        "once. The same seed gives the same numbers again.");
  }
  if (usesAnEngine()) {
    return hintOnNumbers(
        "Use one and the same generator for every number. A copy of it gives the same numbers "
        "again, so give it to a function with &. A new generator with the same seed does that "
        "too.");
  }
  return hintOnNumbers(
      "Get a new random number each time, inside the loop. Do not keep an old number, and do not "
      "start your generator again.");
}

std::string hintOnSameGames(const Symptom& same) {
  if (codeHasWord("srand") && happensTooOften(same, true) && !codeHasWord("rand")) {
    return hintOnNumbers(
        "srand sets the seed (the starting value) of rand() only. You use another generator, so "
        "give the time to that one.");
  }
  return hintOnNumbers(
      "Random numbers come from a starting value, the seed. Set the seed to the time when the "
      "program starts, as stage 1 explains.");
}

}  // namespace parlor::forty_two

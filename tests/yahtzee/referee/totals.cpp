// The part of screen.h that reads totals.
#include <algorithm>

#include "tests/yahtzee/referee/plain_text.h"
#include "tests/yahtzee/referee/screen.h"

namespace parlor::yahtzee {
namespace {

constexpr std::string_view kTotalPhrases[] = {" final score ", " total score "};

// The number that follows the phrase at `at`, unless it is that of one section of the card only.
std::optional<int> numberAfter(const std::string& text, size_t at, std::string_view phrase) {
  const size_t start = text.find_last_of("0123456789", at) + 1;
  const std::string label = text.substr(start, text.find_first_of("0123456789", at) - start);
  const bool ofASection = contains(label, " upper ") != contains(label, " lower ");
  if (ofASection && !contains(phrase, "final")) return std::nullopt;
  return numberFrom(valueIn(replaceAll(text.substr(at), "*", "")));
}

// Whether the words around the phrase at `at`, up to its number, add nothing to it.
bool isPlainTotal(const std::string& text, size_t at) {
  const Strings usual = {"final", "total", "score", "your", "the", "grand", "is",
                         "was",   "of",    "game",  "over", "so",  "far",   "current"};
  const size_t start = text.find_last_of("0123456789", at) + 1;
  return std::ranges::all_of(
      wordsIn(text.substr(start, text.find_first_of("0123456789", at) - start)),
      [&](const std::string& word) { return contains(usual, word); });
}

Totals numbersAfter(const Strings& lines, std::string_view phrase, bool onlyPlain = false) {
  Totals numbers;
  for (const std::string& line : lines) {
    const std::string text = plain(line);
    for (size_t at = text.find(phrase); at != std::string::npos; at = text.find(phrase, at + 1)) {
      if (onlyPlain && !isPlainTotal(text, at)) continue;
      if (const auto number = numberAfter(text, at, phrase)) numbers.push_back(*number);
    }
  }
  return numbers;
}

Totals withoutRemarks(Totals totals, const Totals& remarks) {
  std::erase_if(totals, [&](int it) { return std::ranges::count(remarks, it) > 0; });
  return totals;
}

}  // namespace

Totals totalsIn(const Strings& lines, const Totals& remarks) {
  for (const std::string_view phrase : kTotalPhrases) {
    Totals totals = withoutRemarks(numbersAfter(lines, phrase), remarks);
    if (!totals.empty()) return totals;
  }
  return {};
}

Totals plainTotalsIn(const Strings& lines, const Totals& remarks) {
  for (const std::string_view phrase : kTotalPhrases) {
    if (!withoutRemarks(numbersAfter(lines, phrase), remarks).empty())
      return withoutRemarks(numbersAfter(lines, phrase, true), remarks);
  }
  return {};
}

bool mayShowTotal(const Strings& lines, int total) {
  for (size_t i = 0; i < lines.size(); i++) {
    const std::string text = plain(lines[i]);
    const std::string below = i + 1 < lines.size() ? plain(lines[i + 1]) : "";
    for (const std::string_view phrase : kTotalPhrases) {
      if (contains(text, phrase) && contains(text + below, cat(' ', total, ' '))) return true;
    }
  }
  return false;
}

Totals remarksIn(const Strings& lines, const Strings& other) {
  Totals remarks;
  for (const std::string_view phrase : kTotalPhrases) {
    const Totals others = numbersAfter(other, phrase);
    for (const int number : numbersAfter(lines, phrase)) {
      if (std::ranges::count(others, number) > 0) remarks.push_back(number);
    }
  }
  return remarks;
}

}  // namespace parlor::yahtzee

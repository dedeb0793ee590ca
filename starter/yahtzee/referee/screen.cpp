#include "starter/yahtzee/referee/screen.h"

#include <algorithm>
#include <cctype>

#include "starter/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

constexpr size_t kShortestCard = 6;
constexpr size_t kLinesOfAQuestion = 3;
constexpr std::string_view kTotalPhrases[] = {" final score ", " total score "};

bool isLetter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

// Just the words (in lower case), numbers, stars and round brackets of a line, each between blanks.
std::string plain(const std::string& line) {
  std::string text = " ";
  for (size_t i = 0; i < line.size(); i++) {
    const char c = line[i];
    const bool minus =
        c == '-' && isDigit(line[i + 1]) && (i == 0 || line[i - 1] == ' ' || line[i - 1] == ':');
    if (minus || (isDigit(c) && !isLetter(text.back())) || (isLetter(c) && !isDigit(text.back()))) {
      text += c;
    } else if (isDigit(c) || isLetter(c)) {
      text += cat(' ', c);
    } else {
      text += contains("*()", cat(c)) ? cat(' ', c, ' ') : " ";
    }
  }
  return cat(' ', join(splitWords(lowerCase(text)), " "), ' ');
}

std::optional<int> numberFrom(const std::string& word) {
  const auto number = word.size() < 8 ? parseInteger(word) : std::nullopt;
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

// The first number or star of plain text, or "". One in brackets is a remark if there is another.
std::string valueIn(std::string_view text) {
  std::string inBrackets;
  int depth = 0;
  for (const std::string& word : splitWords(text)) {
    depth += (word == "(") - (word == ")");
    if (word != "*" && !numberFrom(word)) continue;
    if (depth <= 0) return word;
    if (inBrackets.empty()) inBrackets = word;
  }
  return inBrackets;
}

std::string withUsualNames(std::string text) {
  for (const auto& [other, usual] : {std::pair{"3 of a kind", "three of a kind"},
                                     {"4 of a kind", "four of a kind"},
                                     {"5 of a kind", "yahtzee"},
                                     {"five of a kind", "yahtzee"},
                                     {"fullhouse", "full house"},
                                     {"smallstraight", "small straight"},
                                     {"largestraight", "large straight"}}) {
    text = replaceAll(text, cat(' ', other, ' '), cat(' ', usual, ' '));
  }
  return text;
}

// The entry on a line. Its number is 0 if the line gives none, and its name may be an unknown one.
std::optional<Entry> entryOn(const std::string& line) {
  const std::string text = withUsualNames(plain(line));
  const size_t start = text.find_first_of("abcdefghijklmnopqrstuvwxyz");
  if (start == std::string::npos) return std::nullopt;
  const int number = numberFrom(valueIn(replaceAll(text.substr(0, start), "*", ""))).value_or(0);
  const std::string rest = text.substr(start - 1);
  const std::string value = valueIn(rest);
  for (std::string_view name : kEntryNames) {
    if (rest.starts_with(cat(' ', name, ' '))) {
      return Entry{number, std::string(name), numberFrom(value)};
    }
  }
  if (number == 0 || value.empty()) return std::nullopt;
  return Entry{number, trim(rest.substr(0, rest.find_first_of("0123456789*(-"))),
               numberFrom(value)};
}

bool isPossibleHeading(const std::string& line) {
  return contains(plain(line), " possible scoring ");
}

// The number that follows the phrase at `at`, unless it is that of one section of the card only.
std::optional<int> numberAfter(const std::string& text, size_t at, std::string_view phrase) {
  const size_t start = text.find_last_of("0123456789", at) + 1;
  const std::string label = text.substr(start, text.find_first_of("0123456789", at) - start);
  const bool ofASection = contains(label, " upper ") != contains(label, " lower ");
  if (ofASection && !contains(phrase, "final")) return std::nullopt;
  return numberFrom(valueIn(replaceAll(text.substr(at), "*", "")));
}

Totals numbersAfter(const Strings& lines, std::string_view phrase) {
  Totals numbers;
  for (const std::string& line : lines) {
    const std::string text = plain(line);
    for (size_t at = text.find(phrase); at != std::string::npos; at = text.find(phrase, at + 1)) {
      if (const auto number = numberAfter(text, at, phrase)) numbers.push_back(*number);
    }
  }
  return numbers;
}

}  // namespace

const Entry* findEntry(const Card& card, std::string_view name) {
  for (const Entry& entry : card) {
    if (entry.name == name) return &entry;
  }
  return nullptr;
}

Question questionIn(const Strings& lines) {
  size_t looked = 0;
  for (auto line = lines.rbegin(); line != lines.rend() && looked < kLinesOfAQuestion; ++line) {
    const std::string text = plain(*line);
    if (contains(text, " freeze which dice ")) return Question::kFreeze;
    if (contains(text, " score by which number ")) return Question::kEntry;
    if (!trim(*line).empty()) looked++;
  }
  const std::string text = plain(join(lines, " "));
  const bool pauses = contains(text, " press enter ") || contains(text, " to continue ");
  return pauses ? Question::kPressEnter : Question::kUnknown;
}

std::optional<std::string> diceIn(const Strings& lines, const Card& card, bool mustBeThere) {
  std::string open;
  std::string used;
  for (const Entry& entry : card) (entry.score ? used : open) += cat(entry.number);
  std::optional<std::string> first;
  std::optional<std::string> last;
  for (const std::string& line : lines) {
    const size_t box = line.find_first_of("|[\xe2");  // Unicode's box characters begin with E2.
    if (box == std::string::npos) continue;
    std::string dice = plain(line.substr(box));
    std::erase_if(dice, [](char c) { return contains(" *()", cat(c)); });
    dice = dice.substr(0, dice.find_first_not_of("123456"));
    if (dice.size() != 5) continue;
    if (!first) first = dice;
    if (!open.starts_with(dice) && !used.starts_with(dice)) last = dice;
  }
  return last || !mustBeThere ? last : first;
}

Card cardIn(const Strings& lines) {
  Card last;
  Card current;
  bool mayBeAList = false;
  for (const std::string& line : lines) {
    mayBeAList |= isPossibleHeading(line);
    const std::optional<Entry> entry = entryOn(line);
    if (!entry) continue;
    if (entry->number == 1) current.clear();
    if (entry->number != static_cast<int>(current.size()) + 1) continue;
    current.push_back(*entry);
    const bool hasOpenEntry =
        std::ranges::any_of(current, [](const Entry& it) { return !it.score; });
    if (current.size() >= kShortestCard && (hasOpenEntry || !mayBeAList)) last = current;
  }
  return last;
}

std::optional<Card> possibleScoresIn(const Strings& lines) {
  // A remark below the list may have the heading's words too.
  const auto lastEntry = std::find_if(lines.rbegin(), lines.rend(), [](const std::string& line) {
    return !isPossibleHeading(line) && entryOn(line) && entryOn(line)->score;
  });
  const auto heading = std::find_if(lastEntry, lines.rend(), isPossibleHeading);
  if (heading == lines.rend()) {
    return std::ranges::any_of(lines, isPossibleHeading) ? std::optional(Card()) : std::nullopt;
  }
  Card listed;
  for (auto line = heading.base(); line != lines.end(); ++line) {
    if (const std::optional<Entry> entry = entryOn(*line)) listed.push_back(*entry);
  }
  // The whole card may follow. It has an open entry without a score, which the list never has.
  for (auto start = listed.begin(); start != listed.end(); ++start) {
    const bool opensCard = start != listed.begin() && start->name == kEntryNames[0];
    if (opensCard && std::any_of(start, listed.end(), [](const Entry& it) { return !it.score; })) {
      listed.erase(start, listed.end());
      break;
    }
  }
  return listed;
}

Totals totalsIn(const Strings& lines, const Totals& remarks) {
  for (const std::string_view phrase : kTotalPhrases) {
    Totals totals = numbersAfter(lines, phrase);
    std::erase_if(totals, [&](int it) { return std::ranges::count(remarks, it) > 0; });
    if (!totals.empty()) return totals;
  }
  return {};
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

#include "tests/yahtzee/referee/screen.h"

#include <algorithm>

#include "tests/yahtzee/referee/plain_text.h"
#include "tests/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

constexpr size_t kShortestCard = 6;
constexpr size_t kLinesOfAQuestion = 3;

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

// The question that a line holds. Of two, it is the first, which the second explains.
struct Asking {
  Question question = Question::kUnknown;
  bool opensLine = false;  // If not, it may be only quoted.
};

Asking askingOn(const std::string& line) {
  const std::string text = plain(line);
  const size_t freeze = text.find(" freeze which dice ");
  const size_t entry = text.find(" score by which number ");
  if (freeze == entry) return {};
  return {freeze < entry ? Question::kFreeze : Question::kEntry,
          wordsIn(text.substr(0, std::min(freeze, entry))).empty()};
}

bool speaksOfAPause(const std::string& text) {
  return contains(plain(text), " press enter ") || contains(plain(text), " to continue ");
}

bool isKnown(const Entry& entry) { return std::ranges::count(kEntryNames, entry.name) > 0; }

// Whether the line has the entry's score or star, and no words but its name.
bool isBare(const std::string& line, const Entry& entry) {
  return (entry.score || contains(line, "*")) &&
         join(wordsIn(withUsualNames(plain(line))), " ") == entry.name;
}

bool hasOpenEntry(const Card& card) {
  return std::ranges::any_of(card, [](const Entry& entry) { return !entry.score; });
}

// Which lines may be those of a card. Other text may look like an entry: "1 roll left of 3".
enum class Strictness { kBare, kKnownName, kAnyName };

void addCards(const Strings& lines, Strictness strictness, std::vector<Card>& cards) {
  Card current;
  bool mayBeAList = false;
  const auto close = [&] {
    if (current.size() >= kShortestCard && (hasOpenEntry(current) || !mayBeAList))
      cards.push_back(current);
    current.clear();
  };
  bool sawHeading = false;
  for (const std::string& line : lines) {
    sawHeading |= isPossibleHeading(line);
    const std::optional<Entry> entry = entryOn(line);
    if (!entry || (strictness != Strictness::kAnyName && !isKnown(*entry))) continue;
    if (strictness == Strictness::kBare && !isBare(line, *entry)) continue;
    if (entry->number == 1) {
      close();
      mayBeAList = sawHeading;
    }
    if (entry->number == std::ssize(current) + 1) current.push_back(*entry);
  }
  close();
}

// Two for each entry that is as it should be, and one for each that has just its name right. One
// less for each entry too many.
int likeness(const Card& card, const Card& due, int chosen) {
  int points = 0;
  for (size_t i = 0; i < card.size(); i++) {
    if (i >= due.size()) {
      points--;
    } else if (card[i].name == due[i].name) {
      const bool isChosen = card[i].number == chosen;
      points += (isChosen ? card[i].score.has_value() : card[i] == due[i]) ? 2 : 1;
    }
  }
  return points;
}

}  // namespace

const Entry* findEntry(const Card& card, std::string_view name) {
  const auto found = std::ranges::find(card, name, &Entry::name);
  return found == card.end() ? nullptr : &*found;
}

Question questionIn(const Strings& lines) {
  Question quoted = Question::kUnknown;
  bool pauses = false;
  size_t below = 0;
  for (auto line = lines.rbegin(); line != lines.rend(); ++line) {
    const bool isFar = below >= kLinesOfAQuestion;
    const Asking asking = askingOn(*line);
    if (asking.opensLine && !(isFar && contains(plain(lines.back()), " to continue ")))
      return asking.question;
    if (quoted == Question::kUnknown && !(isFar && pauses)) quoted = asking.question;
    // A question above the dice has been answered.
    if ((isFar || quoted != Question::kUnknown) && !facesIn({*line}).empty()) break;
    pauses |= speaksOfAPause(*line);
    if (!trim(*line).empty()) below++;
  }
  if (quoted != Question::kUnknown) return quoted;
  return speaksOfAPause(join(lines, " ")) ? Question::kPressEnter : Question::kUnknown;
}

std::vector<Faces> facesIn(const Strings& lines) {
  constexpr size_t kFive = 5;
  constexpr const char* kBoxes = "|[\xe2";  // Unicode's box characters begin with E2.
  std::vector<Faces> found;
  for (const std::string& line : lines) {
    for (size_t box = line.find_first_of(kBoxes); box != std::string::npos;) {
      size_t end = box;
      while (end < line.size() && !isLetter(line[end]) && line[end] != '=') end++;
      std::string digits = plain(line.substr(box, end - box));
      std::erase_if(digits, [](char c) { return contains(" *()", cat(c)); });
      const bool whole = digits.size() == kFive;
      digits = digits.substr(0, digits.find_first_not_of("123456"));
      for (size_t first = 0; first + kFive <= digits.size(); first++) {
        found.push_back(
            {digits.substr(first, kFive), wordsIn(plain(line.substr(0, box))), whole, line});
      }
      box = line.find_first_of(kBoxes, end);
    }
  }
  return found;
}

std::vector<Card> cardsIn(const Strings& lines) {
  std::vector<Card> cards;
  for (const Strictness it : {Strictness::kBare, Strictness::kKnownName, Strictness::kAnyName})
    addCards(lines, it, cards);
  return cards;
}

Card cardIn(const Strings& lines, const Card& due, int chosen) {
  // Of equals, the longest has the entries whose names are wrong.
  const auto rank = [&](const Card& it) { return std::pair(likeness(it, due, chosen), it.size()); };
  Card best;
  for (const Card& card : cardsIn(lines)) {
    if (best.empty() || rank(card) >= rank(best)) best = card;
  }
  return best;
}

bool showsEveryEntry(const Strings& lines, const Card& card) {
  return std::ranges::all_of(card, [&](const Entry& entry) {
    return std::ranges::any_of(lines, [&](const std::string& it) { return entryOn(it) == entry; });
  });
}

Strings withoutWordyEntries(Strings lines) {
  std::erase_if(lines, [](const std::string& line) {
    const std::optional<Entry> entry = entryOn(line);
    return entry && !isPossibleHeading(line) && !isBare(line, *entry);
  });
  return lines;
}

Card newCard() {
  Card card;
  for (const std::string_view name : kEntryNames)
    card.push_back({static_cast<int>(card.size() + 1), std::string(name)});
  return card;
}

std::vector<Card> possibleScoresIn(const Strings& lines) {
  std::vector<Card> lists;
  for (auto heading = lines.begin(); heading != lines.end(); ++heading) {
    if (!isPossibleHeading(*heading)) continue;
    Card& listed = lists.emplace_back();
    bool hasBegun = false;
    for (auto line = heading + 1; line != lines.end(); ++line) {
      const std::optional<Entry> entry = entryOn(*line);
      if (!entry) continue;
      // The whole card may follow. It has an open entry without a score, which the list never has.
      const bool hasValue = entry->score || contains(*line, "*");
      if (hasBegun && hasValue && entry->number == 1 && entry->name == kEntryNames[0] &&
          hasOpenEntry(cardIn({line, lines.end()}, newCard())))
        break;
      hasBegun |= isKnown(*entry) && entry->score;
      listed.push_back(*entry);
    }
  }
  return lists;
}

}  // namespace parlor::yahtzee

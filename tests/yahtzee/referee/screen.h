// Reads dice, cards and totals from what a game printed, however it spaces and decorates them.
// Every function takes lines without terminal codes, and passes over those it does not know.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "tools/engine/base/text.h"

namespace parlor::yahtzee {

struct Entry {
  int number = 0;
  std::string name;          // As in kEntryNames, if it is one of them.
  std::optional<int> score;  // Nothing while it is open.

  bool operator==(const Entry&) const = default;
};
using Card = std::vector<Entry>;

// The entry with this name, or nullptr.
const Entry* findEntry(const Card& card, std::string_view name);

enum class Question { kFreeze, kEntry, kPressEnter, kUnknown };

// What the last of the lines ask.
Question questionIn(const Strings& lines);

// Five faces in a row, in boxes.
struct Faces {
  std::string dice;   // "11222"
  Strings lead;       // The words before them on their line.
  bool whole = true;  // No more numbers stand beside them.
  std::string line;
};

// Every way to read dice in the lines, from first to last. Rolls tells which are the game's.
std::vector<Faces> facesIn(const Strings& lines);

// Every way to read a card, the likeliest last. A list of possible scores has no open entry, and is
// none.
std::vector<Card> cardsIn(const Strings& lines);

// Of those, the one most like `due` but for a new score in the entry numbered `chosen`. It is empty
// if there is none.
Card cardIn(const Strings& lines, const Card& due, int chosen = 0);

// Whether each entry of `card` is on some line, in whatever order.
bool showsEveryEntry(const Strings& lines, const Card& card);

// The lines, but for those that may be only remarks on an entry: "2 twos got 6".
Strings withoutWordyEntries(Strings lines);

// The card that the rules give a new game.
Card newCard();

// For each line that may be the heading "possible scoring", the entries below it.
std::vector<Card> possibleScoresIn(const Strings& lines);

using Totals = std::vector<int>;

// Each number that follows "Final score" or, if there is none, "Total score", from first to last.
// `remarks` are passed over.
Totals totalsIn(const Strings& lines, const Totals& remarks = {});

// The same, but only those with no words that make them another total, as in "Best final score".
Totals plainTotalsIn(const Strings& lines, const Totals& remarks = {});

// Whether `total` stands anywhere on a line with either phrase, or on the line below.
bool mayShowTotal(const Strings& lines, int total);

// The numbers after either phrase that both screens show. If their games stand at different totals,
// these belong to remarks, such as "A final score above 250 is a good game".
Totals remarksIn(const Strings& lines, const Strings& other);

}  // namespace parlor::yahtzee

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

// The dice last drawn, as "11222". Boxes that may list the open or the used entries of `card` are
// passed over, unless they are the only ones and `mustBeThere`.
std::optional<std::string> diceIn(const Strings& lines, const Card& card = {},
                                  bool mustBeThere = false);

// The last card; empty if there is none. A list of possible scores has no open entry, and is none.
Card cardIn(const Strings& lines);

// The entries under the last "possible scoring" heading; nothing if there is no such heading.
std::optional<Card> possibleScoresIn(const Strings& lines);

using Totals = std::vector<int>;

// Each number that follows "Final score" or, if there is none, "Total score", from first to last.
// `remarks` are passed over.
Totals totalsIn(const Strings& lines, const Totals& remarks = {});

// The numbers after either phrase that both screens show. If their games stand at different totals,
// these belong to remarks, such as "A final score above 250 is a good game".
Totals remarksIn(const Strings& lines, const Strings& other);

}  // namespace parlor::yahtzee

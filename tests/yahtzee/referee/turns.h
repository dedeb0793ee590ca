// Steps of play that several tasks take.
// Only the test that is about it scores a 0, so that taking 0 for "open" costs marks once.
#pragma once

#include <array>

#include "tests/yahtzee/referee/game.h"

namespace parlor::yahtzee {

inline constexpr int kUpperEntries = 6;

// A game that asks for the entry in its first turn.
Game atFirstChoice();

// A game that asks for the entry in its second turn, with entry 1 used for these dice.
Game atSecondChoice(const std::string& firstDice = "11135");

// Types `line` for the entry. Returns whether the game then waits for another, with the same dice.
bool refuses(Game& game, const std::string& line);
void expectRefused(Game& game, const std::string& line, std::string_view why,
                   std::string_view hint = "");

// Whether the game refuses these where nothing else is amiss. A test of one task leaves out the
// steps that another task already takes marks for.
bool refusesANumberOffTheCard();
bool refusesAUsedEntry();

// After refusals the turn must end as if there had been none.
void expectTurnCanBeFinished(Game& game, int number);

// Answers the freeze question with good positions: just those dice must keep their faces.
void expectFreezes(Game& game, const std::string& positions);

// The entries of a new card, with those numbered in `last` moved to the end, in that order.
Card entriesInOrder(const std::vector<int>& last);

// A game whose turns end on dice that score in these entries.
Game scoringIn(const Card& entries);

// A whole game to play.
struct Plan {
  std::array<int, kUpperEntries> counts;  // How many dice score in each upper entry.
  std::vector<int> last;                  // These entries are left to the end, in this order.
  std::string hint;
};

// Plays the plan, and compares the final score with the card's own scores.
void expectFinalScore(const Plan& plan);

}  // namespace parlor::yahtzee

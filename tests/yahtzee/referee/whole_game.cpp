// The part of turns.h that plays all thirteen turns, and reads the final score.
#include <algorithm>

#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

std::string diceFor(const Entry& entry, const Plan& plan) {
  if (entry.number > kUpperEntries) return diceThatScoreIn(entry.name);
  std::string dice(5, static_cast<char>('1' + entry.number % kUpperEntries));
  return dice.replace(0, plan.counts[entry.number - 1], plan.counts[entry.number - 1],
                      static_cast<char>('0' + entry.number));
}

struct Played {
  Game game;
  int upper = 0;
  int lower = 0;

  int bonus() const { return upper >= kBonusThreshold ? kBonus : 0; }
  int total() const { return upper + bonus() + lower; }
};

bool endsWith(const Totals& totals, int total) { return !totals.empty() && totals.back() == total; }

Played playThrough(const Plan& plan) {
  const Card entries = entriesInOrder(plan.last);
  Strings rolls;
  for (const Entry& entry : entries) rolls.push_back(diceFor(entry, plan));
  Played played = {Game::endingTurnsOn(rolls)};
  Game& game = played.game;
  for (size_t turn = 0; turn < entries.size() && game.goesOn(); turn++) {
    game.rollOut();
    (entries[turn].number <= kUpperEntries ? played.upper : played.lower) +=
        game.score(entries[turn]);
  }
  // A game that goes on loses no_reuse.
  if (game.goesOn() && !endsWith(totalsIn(game.lines()), played.total())) game.endInput();
  return played;
}

// The last total is the game's, unless a game with a far lower score shows it too, or its words
// make it another. But one that adds a bonus to the right total may be meant as the game's.
Totals totalsOf(const Played& played) {
  const Strings& lines = played.game.lines();
  Totals totals = totalsIn(lines);
  if (totals.empty() || endsWith(totals, played.total())) return totals;
  Totals remarks;
  passes([&] { remarks = remarksIn(lines, playThrough({{1, 1, 1, 1, 1, 1}}).game.lines()); });
  totals = totalsIn(lines, remarks);
  if (endsWith(totals, played.total()) || endsWith(totals, played.total() + kBonus)) return totals;
  const Totals plainest = plainTotalsIn(lines, remarks);
  return plainest.empty() ? totals : plainest;
}

}  // namespace

void expectFinalScore(const Plan& plan) {
  Played played = playThrough(plan);
  const Totals totals = totalsOf(played);
  Dialogue& dialogue = played.game.dialogue();
  if (!endsWith(totals, played.total()) || dialogue.brokeDown()) {
    const Failure failure = dialogue.failure(
        cat("\"Final score: ", played.total(), "\": ", played.upper,
            " in entries 1 to 6, a bonus of ", played.bonus(), " and ", played.lower,
            " in the other entries", totals.empty() ? "" : cat(". We read ", totals.back())),
        totals.empty() ? "" : plan.hint);
    if (!dialogue.brokeDown() && mayShowTotal(played.game.lines(), played.total()))
      cannotJudge(failure);
    throw Failure(failure);
  }
  int planned = 0;
  for (int face = 1; face <= kUpperEntries; face++) planned += face * plan.counts[face - 1];
  if (played.upper != planned) {
    flagForReview(cat("An upper total of ", planned, " could not be reached to try the bonus."));
  }
}

}  // namespace parlor::yahtzee

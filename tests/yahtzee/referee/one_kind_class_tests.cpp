// The task `one_kind_class`. Grading also tries every roll.
#include <algorithm>
#include <set>

#include "tests/yahtzee/referee/classes.h"
#include "tests/yahtzee/referee/game.h"
#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/scripted.h"

namespace parlor::yahtzee {
namespace {

void expectCardCanBeProbed() {
  try {
    numberOnCard("chance");
  } catch (const Failure& failure) {
    emptyCard();  // Throws if the game is broken as well.
    if (!taskThatStopsTheGame().empty())
      excuse("A new card has an error, which has cost another task. Fix that first.");
    flagForReview("The game plays, but its ScoreCard could not be probed for one_kind_class.");
    throw Failure("Keep ScoreCard's constructor, size() and entry() as they are in the starter.\n" +
                  failure.message());
  }
}

TEST(one_kind_class, OneClassServesAllThreeEntries) {
  expectCardCanBeProbed();
  const Strings entries = {"three of a kind", "four of a kind", "yahtzee"};
  Strings queries;
  for (const std::string& entry : entries) {
    if (numberOnCard(entry) == 0) throw Failure(cat("Your card has no \"", entry, "\" entry."));
    queries.push_back(cat("class ", numberOnCard(entry)));
  }
  const Strings classes = ask("scorecard", queries);
  std::set<std::string> different;  // OfAKind<3> and OfAKind<4> are written as one class.
  for (const std::string& name : classes) different.insert(name.substr(0, name.find('<')));
  if (different.size() > 1) {
    throw Failure(cat("Three of a kind, four of a kind and YAHTZEE must be objects of one class.\n",
                      "On your card, their classes are ", excerpt(join(classes, ", "), 200), '.'));
  }
  for (const std::string& entry : entries) {
    const Strings scores = scoresToJudge("scorecard", cat(numberOnCard(entry)));
    for (const std::string dice : {"11234", "66566", "25222", "33333", "16116", "12345"}) {
      const std::string& score = scores[std::ranges::find(allRolls(), dice) - allRolls().begin()];
      if (score == cat(ruleScore(entry, dice))) continue;
      throw Failure(cat("Your ", entry, " on the dice ", dice, " scores ", excerpt(score, 20),
                        ", but it should score ", ruleScore(entry, dice), '.'));
    }
  }
}

}  // namespace
}  // namespace parlor::yahtzee

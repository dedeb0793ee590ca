// What grading tries beyond starter/yahtzee/referee: one_kind_class.
#include <set>

#include "starter/yahtzee/referee/classes.h"
#include "starter/yahtzee/referee/game.h"

namespace parlor::yahtzee {
namespace {

void expectCardCanBeProbed() {
  try {
    numberOnCard("chance");
  } catch (const Failure& failure) {
    emptyCard();  // Throws if the game is broken as well.
    flagForReview("The game plays, but its ScoreCard could not be probed for one_kind_class.");
    throw Failure("Keep ScoreCard's constructor, size() and entry() as they were.\n" +
                  failure.message());
  }
}

TEST(one_kind_class, OneClassScoresAllThreeEntries) {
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
    throw Failure(cat("One class should serve three of a kind, four of a kind and YAHTZEE.\n",
                      "On your card they are ", excerpt(join(classes, ", "), 200), '.'));
  }
  for (const std::string& entry : entries) {
    expectRightOnEveryRoll(entry, scoresOf("scorecard", cat(numberOnCard(entry))));
  }
}

}  // namespace
}  // namespace parlor::yahtzee

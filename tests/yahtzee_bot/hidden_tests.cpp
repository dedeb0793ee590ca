// Each decision is compared with the best one. What they give away adds up to the difference
// between the best mean score and the bot's, with nearly all the luck taken out.
#include <functional>

#include "tests/yahtzee_bot/best_play.h"
#include "tests/yahtzee_bot/referee/games.h"
#include "tools/suite/suite.h"

namespace parlor::bot {
namespace {

constexpr int kGames = 200;

struct Mistake {
  double cost = 0;
  Decision made;
  Decision best;
};

Mistake mistakeIn(const Decision& made, const Turn& turn) {
  const auto valueOf = [&](const Decision& it) {
    return it.rollsLeft > 0 ? turn.ifFrozen(it.frozen, it.rollsLeft)
                            : turn.ifFilled(it.entry, scoreOf(it.entry, it.dice));
  };
  Mistake mistake = {0, made, made};
  const double own = valueOf(made);
  Decision other = made;
  const auto consider = [&] {
    if (const double cost = valueOf(other) - own; cost > mistake.cost)
      mistake = {cost, made, other};
  };
  for (unsigned set = 0; made.rollsLeft > 0 && set < 32; ++set) {
    other.frozen.clear();
    for (int i = 0; i < 5; ++i) {
      if ((set >> i & 1U) != 0) other.frozen += made.dice[i];
    }
    consider();
  }
  for (other.entry = 1; made.rollsLeft == 0 && other.entry <= kEntries; ++other.entry) {
    if (made.position.isOpen(other.entry)) consider();
  }
  return mistake;
}

std::string describeChoice(const Decision& it) {
  if (it.rollsLeft == 0) return describeEntry(it.entry);
  return "to freeze " + (it.frozen.empty() ? "nothing" : it.frozen);
}

struct Review {
  double expectedScore = 0;
  std::string costliest;
};

Review reviewGames() {
  const Table table(exerciseFile("table"));
  std::vector<Mistake> mistakes;
  std::optional<Turn> turn;
  double lost = 0;
  for (const Decision& decision : playGames(kGames, 2026).decisions) {
    if (decision.rollsLeft == 2) turn.emplace(table, decision.position);
    lost += mistakes.emplace_back(mistakeIn(decision, *turn)).cost;
  }
  std::ranges::stable_sort(mistakes, std::greater(), &Mistake::cost);
  Review review = {table.at({}) - lost / kGames};
  for (size_t i = 0; i < 3 && mistakes[i].cost >= 0.01; ++i) {
    const Mistake& it = mistakes[i];
    review.costliest +=
        cat(i == 0 ? "Your bot's costliest decisions:" : "", "\n\n", describeSituation(it.made),
            "\n  It chose ", describeChoice(it.made), ". Best is ", describeChoice(it.best),
            ". That cost ", it.cost, " points.");
  }
  return review;
}

Review review;
Once reviewing;

void expectScore(int least) {
  dependOn("legal", "PlaysAHundredGamesByTheRules");
  reviewing.run([] { review = reviewGames(); });
  if (review.expectedScore >= least) return;
  // The decisions are the same for every step, so they are said once.
  throw Failure(cat("With the luck taken out, your bot scores ", review.expectedScore,
                    ". This step needs ", least, ".\n", std::exchange(review.costliest, "")));
}

TEST(greedy, Scores130) { expectScore(130); }
TEST(careful, Scores190) { expectScore(190); }
TEST(planner, Scores225) { expectScore(225); }

TEST(clever, Scores238) {
  expectScore(238);
  if (!review.costliest.empty()) remark(review.costliest);
}

}  // namespace
}  // namespace parlor::bot

// The bot plays whole games by the rules.
#include <cmath>

#include "tests/yahtzee_bot/referee/games.h"
#include "tools/suite/suite.h"

namespace parlor::bot {
namespace {

TEST(legal, PlaysAHundredGamesByTheRules) {
  const Games games = playGames(100, 1);
  if (!isPreview()) return;
  remark(cat("Your bot's mean score in 100 games is ", std::lround(games.meanScore),
             ". Luck can move that by 10. Compare it with the steps above."));
}

}  // namespace
}  // namespace parlor::bot

// Unfreezing the dice, in the class and in the game.
#include "tests/yahtzee/referee/classes.h"
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

// Freezes dice 3 and 4 after so many rolls. Once `goOn` has been played they must have rolled
// again.
void expectThawed(int rollsFirst, const std::function<void(Game&)>& goOn) {
  dependOn(passes(expectRightCup), "unfreezeAll to work");
  std::optional<Game> game;
  std::string frozen;
  const bool played = passes([&] {
    game = Game::withTellingRolls();
    if (rollsFirst == 2) expectFreezes(*game, "");
    expectFreezes(*game, "34");
    frozen = game->dice();
    goOn(*game);
  });
  dependOn(played && game->goesOn(), "a game that freezes the chosen dice and then continues");
  if (game->dice()[3] != frozen[3] && game->dice()[4] != frozen[4]) return;
  game->fail("dice 3 and 4 to roll again and show other faces",
             "Dice are frozen for one roll only. Does your game still call unfreezeAll?");
}

TEST(unfreeze, FreesEveryDieOfCupsOfSeveralSizes) { expectRightCup(); }

TEST(unfreeze, TheGameFreezesDiceForOneRollOnly) {
  expectThawed(1, [](Game& game) { game.freeze(""); });
}

TEST(unfreeze, ANewTurnRollsEveryDie) {
  expectThawed(2, [](Game& game) {
    game.rollOut();
    game.score(game.card()[2]);
  });
}

}  // namespace
}  // namespace parlor::yahtzee

// One turn for each entry.
#include "starter/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

constexpr const char* kUsed = "that entry has been used";

TEST(no_reuse, AsksAgainAfterAUsedEntry) {
  Game game = atSecondChoice();
  expectRefused(game, "1", kUsed);
  for (int again = 0; again < 3; again++) {
    expectRefused(game, "1", kUsed, "The player may be wrong any number of times in a row.");
  }
  expectTurnCanBeFinished(game, 2);
  if (refusesANumberOffTheCard()) {
    Game mixed = atSecondChoice();
    mixed.answer("52");
    expectRefused(mixed, "1", kUsed, "Is every new answer checked in full?");
  }
}

TEST(no_reuse, AnEntryThatScoredZeroIsUsed) {
  Game game = atSecondChoice("23346");
  expectRefused(game, "1", kUsed, "0 is a score like any other.");
  expectTurnCanBeFinished(game, 2);
}

// Uses the entries in this order, and in each turn first tries used ones.
void expectOneTurnForEach(const Card& entries) {
  const bool refusesNumbers = refusesANumberOffTheCard();
  Game game = scoringIn(entries);
  for (size_t turn = 0; turn < entries.size(); turn++) {
    if (!game.goesOn()) {
      game.fail(cat("another turn, since \"", entries[turn].name, "\" is still open"),
                "A refused answer must not use up a turn.");
    }
    game.rollOut();
    if (refusesNumbers && turn == 0) game.answer("52");
    if (turn > 0) expectRefused(game, cat(entries[turn - 1].number), kUsed);
    if (turn > 1) expectRefused(game, cat(entries[0].number), kUsed);
    game.score(entries[turn]);
  }
  if (game.goesOn() && game.card() != emptyCard())
    game.fail("the game to be over: the card is full");
}

TEST(no_reuse, GivesExactlyOneTurnForEachEntry) {
  expectOneTurnForEach(emptyCard());
  expectOneTurnForEach({emptyCard().rbegin(), emptyCard().rend()});
}

}  // namespace
}  // namespace parlor::yahtzee

// One turn for each entry.
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

constexpr const char* kUsed = "that entry is already used";

TEST(no_reuse, AsksAgainAfterAUsedEntry) {
  Game game = atSecondChoice();
  expectRefused(game, "1", kUsed);
  for (int again = 0; again < 3; again++) {
    expectRefused(game, "1", kUsed, "The player may make many mistakes, one after another.");
  }
  expectTurnCanBeFinished(game, 2);
  if (refusesANumberOffTheCard()) {
    Game mixed = atSecondChoice();
    mixed.answer("52");
    expectRefused(mixed, "1", kUsed, "Do you make all your checks again for each new answer?");
  }
}

TEST(no_reuse, AnEntryThatScoredZeroIsUsed) {
  Game game = atSecondChoice("23346");
  expectRefused(game, "1", kUsed, "An entry with a score of 0 is used too.");
  expectTurnCanBeFinished(game, 2);
}

// Uses the entries in this order, and in each turn first tries used ones.
void expectOneTurnForEach(const Card& entries) {
  const bool refusesNumbers = refusesANumberOffTheCard();
  Game game = scoringIn(entries);
  for (size_t turn = 0; turn < entries.size(); turn++) {
    if (!game.goesOn()) {
      game.fail(cat("another turn, because \"", entries[turn].name, "\" is still open"),
                "The player must not lose a turn for a bad answer.");
    }
    game.rollOut();
    if (refusesNumbers && turn == 0) game.answer("52");
    if (turn > 0) expectRefused(game, cat(entries[turn - 1].number), kUsed);
    if (turn > 1) expectRefused(game, cat(entries[0].number), kUsed);
    game.score(entries[turn]);
  }
  if (game.goesOn() && game.card() != emptyCard())
    game.fail("the game to end, because the card is full");
}

TEST(no_reuse, GivesExactlyOneTurnForEachEntry) {
  expectOneTurnForEach(emptyCard());
  expectOneTurnForEach({emptyCard().rbegin(), emptyCard().rend()});
}

}  // namespace
}  // namespace parlor::yahtzee

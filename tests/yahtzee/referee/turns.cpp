#include "tests/yahtzee/referee/turns.h"

#include <algorithm>

#include "tests/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

constexpr const char* kFirstRoll = "12223";  // They score in the first three entries.

}  // namespace

Game atFirstChoice() {
  Game game = Game::endingTurnsOn({kFirstRoll, kFirstRoll, kFirstRoll});
  game.rollOut();
  return game;
}

Game atSecondChoice(const std::string& firstDice) {
  Game game = Game::endingTurnsOn({firstDice, kFirstRoll, kFirstRoll});
  game.rollOut();
  game.score(game.card()[0]);
  game.rollOut();
  return game;
}

bool refuses(Game& game, const std::string& line) {
  const std::string dice = game.dice();
  game.answer(line);
  return game.asks(Question::kEntry) && game.dice() == dice &&
         (line.empty() || !game.lines().empty());
}

void expectRefused(Game& game, const std::string& line, std::string_view why,
                   std::string_view hint) {
  if (!refuses(game, line)) {
    game.fail(cat("the question for the entry again, with the same dice, because ", why), hint);
  }
}

void expectTurnCanBeFinished(Game& game, int number) {
  Card wanted = game.card();
  const Entry entry = wanted[number - 1];
  const std::string dice = game.dice();
  const int score = game.score(entry);
  wanted[number - 1].score = score == ruleScore(entry.name, dice) ? score : ownScore(entry, dice);
  if (!game.goesOn() || game.card() != wanted) {
    const std::string expected = cat("a new turn, with the dice ", dice, " scored in \"",
                                     entry.name, "\" and no other change on the card");
    if (game.goesOn() && showsEveryEntry(game.lines(), wanted))
      cannotJudge(game.dialogue().failure(expected));
    game.fail(expected, "A bad answer must change nothing.");
  }
}

bool refusesANumberOffTheCard() {
  return passes([] {
    Game game = atFirstChoice();
    expectRefused(game, "52", "");
  });
}

bool refusesAUsedEntry() {
  return passes([] {
    Game game = atSecondChoice();
    expectRefused(game, "1", "");
  });
}

void expectFreezes(Game& game, const std::string& positions) {
  const std::string before = game.dice();
  game.freeze(positions);
  if (!game.goesOn()) game.fail("the next roll");
  for (size_t position = 0; position < before.size(); position++) {
    const bool named = contains(positions, cat(position));
    if ((game.dice()[position] == before[position]) != named) {
      game.fail(
          cat("die ", position, named ? " to keep its face" : " to roll and show another face"),
          "Good answers must still work as they do in the starter.");
    }
  }
}

Card entriesInOrder(const std::vector<int>& last) {
  Card entries = emptyCard();
  for (int number : last) {
    std::ranges::stable_partition(entries,
                                  [&](const Entry& entry) { return entry.number != number; });
  }
  return entries;
}

Game scoringIn(const Card& entries) {
  Strings rolls;
  for (const Entry& entry : entries) rolls.push_back(diceThatScoreIn(entry.name));
  return Game::endingTurnsOn(rolls);
}

}  // namespace parlor::yahtzee

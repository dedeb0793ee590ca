// The list of possible scores.
#include "starter/yahtzee/referee/rules.h"
#include "starter/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

void expectPossibleScore(const Game& game, const Entry& entry, const Entry* listed) {
  if (entry.score) {
    if (listed != nullptr && listed->score) {
      game.fail(cat("no possible score for \"", entry.name, "\", which has been used"));
    }
    return;
  }
  const int byRule = ruleScore(entry.name, game.dice());
  const bool isListed =
      listed != nullptr && (listed->number == 0 || listed->number == entry.number);
  if (isListed && listed->score == byRule) return;
  const int own = ownScore(entry, game.dice());
  if (isListed && listed->score == own) return;
  game.fail(
      cat("the possible scores to have the line \"", entry.number, ' ', entry.name, ' ', own, '"'));
}

void expectPossibleScores(const Game& game) {
  const std::optional<Card> listed = possibleScoresIn(game.lines());
  if (!listed) game.fail("\"*** possible scoring\" after the last roll");
  for (const Entry& entry : game.card())
    expectPossibleScore(game, entry, findEntry(*listed, entry.name));
}

TEST(possible_scores, ListsWhatEachOpenEntryWouldScore) {
  const Card entries = entriesInOrder({1, 3, 5});
  Game game = scoringIn(entries);
  for (size_t turn = 0; turn < entries.size() && game.goesOn(); turn++) {
    game.rollOut();
    expectPossibleScores(game);
    if (!passes([&] { game.score(entries[turn]); })) break;  // Other tasks take the marks.
  }
}

TEST(possible_scores, LeavesOutAnEntryThatScoredZero) {
  Game game = Game::endingTurnsOn({"13346", "22135"});
  game.rollOut();
  game.score(game.card()[1]);
  game.rollOut();
  try {
    expectPossibleScores(game);
  } catch (const Failure&) {  // If the game takes the entry again the list is true; see no_reuse.
    if (!possibleScoresIn(game.lines())) throw;
    game.answer("2");
    if (!game.asks(Question::kFreeze)) throw;
  }
}

}  // namespace
}  // namespace parlor::yahtzee

// The list of possible scores.
#include <algorithm>

#include "tests/yahtzee/referee/rules.h"
#include "tests/yahtzee/referee/turns.h"

namespace parlor::yahtzee {
namespace {

// Remarks may begin with an entry's name too. In a list with numbers, they have none.
void expectPossibleScore(const Game& game, const Entry& entry, const Card& list) {
  const bool isNumbered = std::ranges::any_of(list, [&](const Entry& listed) {
    return listed.number != 0 && findEntry(game.card(), listed.name) != nullptr;
  });
  std::set<int> scores;
  for (const Entry& listed : list) {
    if (listed.name != entry.name || !listed.score) continue;
    if (entry.score ? listed.number != 0 || !isNumbered
                    : listed.number == 0 || listed.number == entry.number)
      scores.insert(*listed.score);
  }
  if (entry.score) {
    if (scores.empty()) return;
    game.fail(cat("no possible score for \"", entry.name, "\", because it is already used"));
  }
  if (scores.contains(ruleScore(entry.name, game.dice()))) return;
  const int own = ownScore(entry, game.dice());
  if (scores.contains(own)) return;
  game.fail(
      cat("the possible scores to have the line \"", entry.number, ' ', entry.name, ' ', own, '"'));
}

// A remark may have the heading's words too, so one right list will do.
void expectPossibleScores(const Game& game) {
  const std::vector<Card> lists = possibleScoresIn(game.lines());
  if (lists.empty()) game.fail("\"*** possible scoring\" after the last roll");
  const auto expectList = [&](const Card& list) {
    for (const Entry& entry : game.card()) expectPossibleScore(game, entry, list);
  };
  for (const Card& list : lists) {
    if (passes([&] { expectList(list); })) return;
  }
  try {
    expectList(lists.front());
  } catch (const Failure& failure) {
    for (const Card& list : possibleScoresIn(withoutWordyEntries(game.lines()))) {
      if (passes([&] { expectList(list); })) cannotJudge(failure);
    }
    throw;
  }
}

TEST(possible_scores, ListsWhatEachOpenEntryWouldScore) {
  const Card entries = entriesInOrder({1, 3, 5});
  Game game = scoringIn(entries);
  for (size_t turn = 0; turn < entries.size() && game.goesOn(); turn++) {
    game.rollOut();
    expectPossibleScores(game);
    if (!passes([&] { game.score(entries[turn]); })) break;  // Other tasks take the points.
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
    if (possibleScoresIn(game.lines()).empty()) throw;
    game.answer("2");
    if (!game.asks(Question::kFreeze)) throw;
  }
}

}  // namespace
}  // namespace parlor::yahtzee

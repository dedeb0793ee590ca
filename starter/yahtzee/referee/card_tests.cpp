// The tasks about what the game shows: the card, the final score and the possible scores.
#include <algorithm>

#include "starter/yahtzee/referee/game.h"
#include "starter/yahtzee/referee/rules.h"

namespace parlor::yahtzee {
namespace {

constexpr int kUpperEntries = 6;

TEST(card_order, ShowsThirteenOpenEntriesInOrder) {
  const Game game = Game::endingTurnsOn({});
  for (size_t i = 0; i < kEntryNames.size(); i++) {
    const Entry wanted = {static_cast<int>(i + 1), std::string(kEntryNames[i])};
    if (i >= game.card().size() || game.card()[i] != wanted) {
      game.fail(cat("the card to have the line \"", i + 1, ' ', wanted.name, " *\""));
    }
  }
  if (game.card().size() > kEntryNames.size()) game.fail("a card of just 13 entries");
}

// Returns nothing if the game refuses an open entry, for which other tasks take the marks.
std::optional<int> tryToScore(Game& game, const Entry& entry) {
  try {
    return game.score(entry);
  } catch (const Failure&) {
    return std::nullopt;
  }
}

TEST(card_order, OnesToSixesStillScoreTheirFaces) {
  for (int face = 1; face <= kUpperEntries; face++) {
    Game game = Game::endingTurnsOn({diceThatScoreIn(kEntryNames[face - 1])});
    const Entry entry = game.entry(kEntryNames[face - 1]);
    game.rollOut();
    const std::string dice = game.dice();
    const int target = ruleScore(entry.name, dice);
    if (tryToScore(game, entry).value_or(target) != target) {
      game.fail(cat("the dice ", dice, " to score ", target, " in \"", entry.name, '"'));
    }
  }
}

// A whole game to play.
struct Plan {
  std::array<int, kUpperEntries> counts;  // How many dice score in each upper entry.
  std::vector<int> last;                  // These entries are left to the end, in this order.
  std::string hint;
};

Card entriesInOrder(const std::vector<int>& last) {
  Card entries = emptyCard();
  for (int number : last) {
    std::stable_partition(entries.begin(), entries.end(),
                          [&](const Entry& entry) { return entry.number != number; });
  }
  return entries;
}

std::string diceFor(const Entry& entry, const Plan& plan) {
  if (entry.number > kUpperEntries) return diceThatScoreIn(entry.name);
  std::string dice(5, static_cast<char>('1' + entry.number % kUpperEntries));
  return dice.replace(0, plan.counts[entry.number - 1], plan.counts[entry.number - 1],
                      static_cast<char>('0' + entry.number));
}

// Plays the plan, and compares the final score with the card's own scores.
void expectFinalScore(const Plan& plan) {
  const Card entries = entriesInOrder(plan.last);
  Strings rolls;
  for (const Entry& entry : entries) rolls.push_back(diceFor(entry, plan));
  Game game = Game::endingTurnsOn(rolls);
  int upper = 0;
  int lower = 0;
  for (size_t turn = 0; turn < entries.size() && game.goesOn(); turn++) {
    game.rollOut();
    (entries[turn].number <= kUpperEntries ? upper : lower) += game.score(entries[turn]);
  }
  const int bonus = upper >= kBonusThreshold ? kBonus : 0;
  const int total = upper + bonus + lower;
  if (game.goesOn() && totalIn(game.lines()) != total) game.endInput();  // no_reuse minds this.
  if (totalIn(game.lines()) != total || game.dialogue().brokeDown()) {
    game.fail(cat("\"Final score: ", total, "\": ", upper, " in entries 1 to 6, a bonus of ", bonus,
                  " and ", lower, " in the other entries"),
              totalIn(game.lines()) ? plan.hint : "");
  }
  int planned = 0;
  for (int face = 1; face <= kUpperEntries; face++) planned += face * plan.counts[face - 1];
  if (upper != planned) {
    flagForReview(cat("An upper total of ", planned, " could not be reached to try the bonus."));
  }
}

// A total that is shown early may lag a turn behind or leave the bonus out, but never falls short.
void expectNoEarlyTotalBelow(const Game& game, int least) {
  if (totalIn(game.lines()).value_or(least) >= least) return;
  game.fail(cat("a total of ", least, " so far"),
            "getScore() of an open entry is -1, but it adds nothing to the total.");
}

TEST(final_score, AddsUpTheCardWithNoBonusAt62) {
  expectFinalScore({{2, 3, 3, 3, 3, 3}, {}, "The bonus takes 63, in entries 1 to 6 alone."});
  Game game = Game::endingTurnsOn({"66626"});
  expectNoEarlyTotalBelow(game, 0);
  game.rollOut();
  const int score = game.score(game.card()[kUpperEntries - 1]);
  game.endInput();
  expectNoEarlyTotalBelow(game, score);
}

TEST(final_score, AddsTheBonusAt63) {
  expectFinalScore({{3, 3, 3, 3, 3, 3}, {}, "Exactly 63 earns 35 more, once."});
}

TEST(final_score, AddsTheBonusAbove63) {
  expectFinalScore({{4, 3, 3, 3, 3, 3}, {7}, "Anything from 63 up earns 35 more, once."});
  expectFinalScore({{5, 5, 5, 5, 5, 5}, {2, 1, 8}, "The bonus is 35, and is added once."});
}

TEST(final_score, AddsABonusThatIsWonWithTheLastEntry) {
  expectFinalScore({{3, 3, 3, 3, 3, 3},
                    {1, 2, 3, 4, 5, 6},
                    "Is the bonus judged after the last score is on the card?"});
}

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
  Strings rolls;
  for (const Entry& entry : entries) rolls.push_back(diceThatScoreIn(entry.name));
  Game game = Game::endingTurnsOn(rolls);
  for (size_t turn = 0; turn < entries.size() && game.goesOn(); turn++) {
    game.rollOut();
    expectPossibleScores(game);
    if (!tryToScore(game, entries[turn])) break;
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

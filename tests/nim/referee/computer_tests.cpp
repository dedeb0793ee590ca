// The computer player. Grading also plays whole games, to see that it never lets a won one go.
#include "tests/nim/referee/opponent.h"

namespace parlor::nim {
namespace {

// We open with this move on piles of 3, 4 and 5. Only these replies then win.
void expectPunished(const Strings& settings, Move mistake, const Strings& winning) {
  dependOn(habits().board == Board{3, 4, 5} && habits().lastBeanWins == false, "the standard game");
  dependOnAFairEnding();
  dependOnAGameWith(settings);
  Match match = start(settings);
  match.set("computer 2");
  Board& board = match.position.board;
  board[mistake.pile] -= mistake.beans;
  match.dialogue.type(moveName(mistake));
  const std::optional<Move> reply = moveShown(match, board);
  if (reply && contains(winning, moveName(*reply))) return;
  match.fail(cat("the computer to answer ", join(winning, " or "), ", and then the board"),
             cat("No other move wins on ", describe(board), " with these rules."));
}

void expectLegalGames(const Strings& settings) {
  dependOnAGameWith(settings);
  Opponent(settings).playGames(6);
}

TEST(computer, MovesWithoutBeingAsked) { Opponent({}).playGames(2); }

TEST(computer, AnswersAMoveAndPunishesAMistake) {
  expectPunished({}, {2, 1}, {"A2", "B1", "C1"});
  expectPunished({}, {0, 1}, {"A2", "B1", "C3"});
  expectPunished({}, {1, 1}, {"A1", "B1", "C1"});
}

TEST(computer, PunishesAMistakeWhenTheLastBeanWins) {
  expectPunished({"rule normal"}, {2, 1}, {"A3", "B1", "C1"});
  expectPunished({"rule normal"}, {0, 3}, {"B3", "C1"});
}

TEST(computer, PunishesAMistakeUnderOtherLimits) {
  expectPunished({"take 1 2"}, {2, 1}, {"A2", "B1", "C1"});
  expectPunished({"take 1 2"}, {0, 2}, {"C1"});
  expectPunished({"take 1 4"}, {2, 1}, {"A3"});
}

TEST(computer, MovesLegallyWhereNobodyKnowsTheBestMove) { expectLegalGames({"players 3"}); }
TEST(computer, TakesAtLeastTheMinimum) { expectLegalGames({"take 2 3"}); }

TEST(computer, PlaysForAThirdPlayer) {
  dependOnAGameWith({"players 3"});
  Opponent({"players 3"}).play(3, 1);
}

TEST(computer, RefusesAPlayerWhoDoesNotExist) {
  Match match = start();
  if (mostSettingsPass(playsOnAfterABadValue)) match.take();
  for (const int player : {99, 3, 0})
    match.refuse(cat("computer ", player), cat("There is no player ", player));
  match.take();
  Opponent({}).play(2, 1);
}

TEST(computer, KeepsItsSeatAfterASetting) {
  Strings settings;
  for (const Feature& feature : features()) {
    const std::string& setting = feature.examples.front();
    const bool isSound = passes([&] {
      dependOnAGameWith({setting});
      keepsOtherSettings(feature);
    });
    if (isSound) settings.push_back(setting);
  }
  dependOn(!settings.empty(), "a setting that keeps the other settings");
  for (const std::string& setting : settings) Opponent({}).play(2, 1, {setting});
}

}  // namespace
}  // namespace parlor::nim

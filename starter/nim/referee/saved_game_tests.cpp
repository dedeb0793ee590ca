// What only `saved_game` asks.
#include <algorithm>

#include "starter/nim/referee/setting_checks.h"
#include "starter/nim/referee/stores.h"

namespace nim {
namespace {

TEST(saved_game, RestoresTheBoardAndTheTurn) {
  const int beans = beansOn(habits().board);
  for (const int moves : {1, 2, habits().board.front(), beans - 1}) {
    Match first = start();
    const Board& board = first.position.board;
    for (int pile = 0; pile < std::ssize(board); ++pile) {
      while (board[pile] > 0 && beansOn(board) > std::max(1, beans - moves)) {
        first.take({pile, 1});
      }
    }
    const Position saved = save(kGame, first, "first.sav");
    Match later = startAfter(first);
    later.take();
    load(kGame, later, "first.sav", saved);
    later.checkSettings();
    if (habits().lastBeanWins) {
      later.finish();
    }
  }
}

// A setting that starts the game again and leaves the piles as they were set; or "".
std::string restartingSetting() {
  for (const Feature& feature : features()) {
    if (feature.task != "piles" && passes([&] { restartsTheGame(feature); })) {
      return feature.examples.front();
    }
  }
  return "";
}

TEST(saved_game, RemembersHowThePilesStarted) {
  expectItWorksAtAll(kGame);
  const std::string restart = restartingSetting();
  dependOn(!restart.empty(), "a setting other than piles that starts the game again");
  std::vector<StoreCheck> checks;
  for (const Strings& settings : std::vector<Strings>{{}, {"piles 4"}, {"beans A 9"}}) {
    Strings both = settings;
    both.push_back(restart);
    if (!works(both) || !passes([&] { expectRestored(kGame, settings); })) continue;
    checks.emplace_back([=](const Store& it) { saveAndLoadLater(it, settings).set(restart); });
  }
  checkOnce(kGame, checks);
}

}  // namespace
}  // namespace nim

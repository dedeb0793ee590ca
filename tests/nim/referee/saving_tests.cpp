// What `saved_game` and `saved_rules` bring back.
#include <algorithm>

#include "tests/nim/referee/stores.h"

namespace parlor::nim {
namespace {

TEST(saved_game, RestoresTheBoardAndTheTurn) {
  const int beans = beansOn(habits().board);
  for (const int moves : {1, 2, habits().board.front(), beans - 1}) {
    Match first = start();
    const Board& board = first.position.board;
    for (int pile = 0; pile < std::ssize(board); ++pile) {
      while (board[pile] > 0 && beansOn(board) > std::max(1, beans - moves)) first.take({pile, 1});
    }
    const Position saved = save(kGame, first, "first.sav");
    Match later = startAfter(first);
    later.take();
    load(kGame, later, "first.sav", saved);
    later.checkSettings();
    if (habits().lastBeanWins) later.finish();
  }
}

TEST(saved_game, GoesBackInTheSameRun) {
  expectItWorksAtAll(kGame);
  Match match = start();
  match.take();
  const Position saved = save(kGame, match, "first.sav");
  match.take();
  load(kGame, match, "first.sav", saved);
  match.checkSettings();
}

// A setting that starts the game again and leaves the piles as they were set; or "".
std::string restartingSetting() {
  for (const Feature& feature : features()) {
    if (feature.task != "piles" && passes([&] { restartsTheGame(feature); }))
      return feature.examples.front();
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

TEST(saved_rules, LoadingStartsTheGameAgain) {
  expectItWorksAtAll(kRules);
  dependOn(mayMove(kRules), "a setting to start the game again");
  Match match = start(marker(kRules));
  match.take();
  const Position saved = save(kRules, match, "first.sav");
  load(kRules, match, "first.sav", saved);
  match.checkSettings();
}

void expectEachSettingRestored(const Store& store) {
  std::vector<StoreCheck> checks;
  for (const std::string& setting : settingsToSave())
    checks.emplace_back([=](const Store& tried) { expectRestored(tried, {setting}); });
  checkOnce(store, checks);
}

// The settings that say outright what was so before `setting`, where the referee needs telling.
Strings asBefore(const std::string& setting) {
  if (setting.starts_with("rule"))
    return {setting == "rule normal" ? "rule misere" : "rule normal"};
  return setting.starts_with("take") ? Strings{"take 1 3"} : Strings{};
}

void expectCurrentSettingsReplaced(const Store& store) {
  std::vector<StoreCheck> checks;
  for (const std::string& setting : settingsToSave()) {
    if (const Strings before = asBefore(setting); works(before))
      checks.emplace_back([=](const Store& tried) { expectRestored(tried, before, {setting}); });
  }
  dependOn(!checks.empty(), "one of the six settings to work");
  checkOnce(store, checks);
}

TEST(saved_rules, RestoresEverySetting) { expectEachSettingRestored(kRules); }
TEST(saved_game, RestoresEverySetting) { expectEachSettingRestored(kGame); }

TEST(saved_rules, ReplacesTheSettingsInForce) { expectCurrentSettingsReplaced(kRules); }
TEST(saved_game, ReplacesTheSettingsInForce) { expectCurrentSettingsReplaced(kGame); }

}  // namespace
}  // namespace parlor::nim

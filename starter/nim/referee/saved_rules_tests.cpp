// What only `saved_rules` asks.
#include "starter/nim/referee/setting_checks.h"
#include "starter/nim/referee/stores.h"

namespace nim {
namespace {

TEST(saved_rules, LoadingStartsTheGameAgain) {
  expectItWorksAtAll(kRules);
  dependOn(sharingAFault(restartsTheGame).empty(), "a setting to start the game again");
  Match match = start(marker(kRules));
  match.take();
  const Position saved = save(kRules, match, "first.sav");
  load(kRules, match, "first.sav", saved);
  match.checkSettings();
}

}  // namespace
}  // namespace nim

// What grading tries of saving, beyond tests/nim/referee.
#include "tests/nim/referee/stores.h"

namespace parlor::nim {
namespace {

// The largest of each setting, as far as they work together.
Strings allAtOnce() {
  Strings settings;
  for (const std::string& setting :
       Strings{"players 9", "name 1 Grace", cat("name 9 ", kLongestName), "piles 9", "beans A 20",
               "take 2 4", otherRule()}) {
    settings.push_back(setting);
    if (!works(settings) || isFleeting(setting)) {
      settings.pop_back();
    }
  }
  return settings;
}

void restoresAllAtOnce(const Store& store) { expectRestored(store, allAtOnce()); }

// A file may or may not remember a computer player, but must not lose the settings over one.
void expectRestoredBesideAComputer(const Store& store, const std::string& setting) {
  dependOn(passes([&] { expectRestored(store, {setting}); }),
           quote(setting) + " to work after loading");
  dependOn(passes([&] { start({setting}).command("computer 2", ""); }), "a computer player");
  checkOnce(store, {[&](const Store& tried) {
              Match first = start({setting});
              first.command("computer 2", "");
              const Position saved = save(tried, first, "first.sav");
              Match later = startAfter(first);
              load(tried, later, "first.sav", saved);
            }});
}

TEST(saved_rules, RestoresAllTheSettingsAtOnce) { checkOnce(kRules, {restoresAllAtOnce}); }
TEST(saved_game, RestoresAllTheSettingsAtOnce) { checkOnce(kGame, {restoresAllAtOnce}); }

TEST(saved_rules, RestoresANameBesideAComputer) {
  expectRestoredBesideAComputer(kRules, "name 1 Grace");
}
TEST(saved_game, RestoresANameBesideAComputer) {
  expectRestoredBesideAComputer(kGame, "name 1 Grace");
}

TEST(saved_rules, RestoresPilesBesideAComputer) {
  expectRestoredBesideAComputer(kRules, "piles 5");
}
TEST(saved_game, RestoresPilesBesideAComputer) { expectRestoredBesideAComputer(kGame, "piles 5"); }

}  // namespace
}  // namespace parlor::nim

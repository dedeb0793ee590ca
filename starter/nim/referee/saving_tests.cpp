// What `saved_rules` and `saved_game` both ask.
#include "starter/nim/referee/stores.h"

namespace nim {
namespace {

void expectEachSettingRestored(const Store& store) {
  std::vector<StoreCheck> checks;
  for (const std::string& setting : settingsToSave()) {
    checks.emplace_back([=](const Store& tried) { expectRestored(tried, {setting}); });
  }
  checkOnce(store, checks);
}

// The settings that say outright what was so before `setting`, where the referee needs telling.
Strings asBefore(const std::string& setting) {
  if (setting.starts_with("rule")) {
    return {setting == "rule normal" ? "rule misere" : "rule normal"};
  }
  return setting.starts_with("take") ? Strings{"take 1 3"} : Strings{};
}

void expectCurrentSettingsReplaced(const Store& store) {
  std::vector<StoreCheck> checks;
  for (const std::string& setting : settingsToSave()) {
    if (const Strings before = asBefore(setting); works(before)) {
      checks.emplace_back([=](const Store& tried) { expectRestored(tried, before, {setting}); });
    }
  }
  dependOn(!checks.empty(), "one of the six settings to work");
  checkOnce(store, checks);
}

TEST(saved_rules, RestoresEverySetting) { expectEachSettingRestored(kRules); }
TEST(saved_game, RestoresEverySetting) { expectEachSettingRestored(kGame); }

TEST(saved_rules, ReplacesTheSettingsInForce) { expectCurrentSettingsReplaced(kRules); }
TEST(saved_game, ReplacesTheSettingsInForce) { expectCurrentSettingsReplaced(kGame); }

}  // namespace
}  // namespace nim

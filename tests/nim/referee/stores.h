// Saving and loading. The file's format is the student's, so a file is judged only by what loading
// it brings back, and only on settings that work without saving.
#pragma once

#include "tests/nim/referee/settings.h"

namespace parlor::nim {

// One of the two pairs of commands.
struct Store {
  const char* save;
  const char* load;
  bool restarts;
  const char* hint;
};

inline constexpr Store kRules = {"saverules", "loadrules", true,
                                 "Loading rules brings back every setting and starts a new game."};
inline constexpr Store kGame = {
    "save", "load", false, "Loading a game brings back its board, its turn and every setting."};

// Whether a test may move before it saves or loads. Not for rules, if the settings fail to start
// the game again: loading does that with the same code.
bool mayMove(const Store& store);

// Files with no game in them, by name.
const Files& unrelatedFiles();

// Saves, and gives the position that loading should bring about.
Position save(const Store& store, Match& match, const std::string& file);
void load(const Store& store, Match& match, const std::string& file, const Position& saved);

// Starts the program again with the files that `earlier` left, and types the settings.
Match startAfter(const Match& earlier, const Strings& settings = {});

// Saves at the last player's turn under `settings`. Then starts the program again, types
// `meanwhile` and loads.
Match saveAndLoadLater(const Store& store, const Strings& settings, const Strings& meanwhile = {});

// The same, and then plays on to see that the settings are back.
void expectRestored(const Store& store, const Strings& settings, const Strings& meanwhile = {});

// The settings to save. One that any restart loses is used only if there is nothing better.
Strings settingsToSave();

// A setting that the store brings back, so that other tests can tell two files apart; or none.
Strings marker(const Store& store);

// The tests that are not about restoring pass only if something is restored.
void expectItWorksAtAll(const Store& store);

using StoreCheck = std::function<void(const Store&)>;

// Runs each check on the store. Both stores usually share their code, so a check that fails on both
// is paid for by `saved_rules`, and leaves the test of `saved_game` not judged.
void checkOnce(const Store& store, const std::vector<StoreCheck>& checks);

}  // namespace parlor::nim

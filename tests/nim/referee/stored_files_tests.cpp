// How `saved_rules` and `saved_game` treat files: several, missing and unrelated ones.
#include "tests/nim/referee/stores.h"

namespace parlor::nim {
namespace {

void keepsFilesApart(const Store& store) {
  Match match = start();
  if (mayMove(store)) match.take();
  const Position older = save(store, match, "first.sav");
  save(store, match, "second.sav");
  // Typed in a new run, since restarting is the setting's own business.
  if (const Strings settings = marker(store); !settings.empty())
    match = startAfter(match, settings);
  if (mayMove(store)) match.take();
  const Position newer = save(store, match, "second.sav");
  for (const auto& [file, saved] : {std::pair{"first.sav", older}, {"second.sav", newer}}) {
    Match later = startAfter(match);
    load(store, later, file, saved);
    later.checkSettings();
  }
}

// Lets the program name the files, since it may add an ending, and then spoils them.
Files spoiledFiles(const Store& store, const Files& contents) {
  Match match = start();
  Files spoiled = contents;
  for (const auto& [name, text] : contents) {
    save(store, match, name);
    for (const auto& [path, unused] : match.dialogue.files()) {
      if (contains(path, name)) spoiled[path] = text;
    }
  }
  return spoiled;
}

void refusesBadFiles(const Store& store) {
  const Files files = spoiledFiles(store, unrelatedFiles());
  // If a refused setting starts the game again, so may a refused loadrules.
  const bool movesFirst = !store.restarts || mostSettingsPass(playsOnAfterABadValue);
  for (const std::string file : {"missing.txt", "empty.txt", "letter.txt", "shopping.txt"}) {
    Match match = start(marker(store), {.files = files});
    if (movesFirst) match.take();
    match.refuse(cat(store.load, " ", file),
                 file == "missing.txt" ? "That file does not exist"
                                       : "That file is empty, or has some other text in it");
    if (habits().demands.samePlayerOnRefusal) {
      match.command(cat(store.save, " no/such/folder/first.sav"),
                    "If the file cannot be written, the game must continue.");
    }
    match.checkSettings();
  }
}

TEST(saved_rules, KeepsTheLatestOfEachFile) { checkOnce(kRules, {keepsFilesApart}); }
TEST(saved_game, KeepsTheLatestOfEachFile) { checkOnce(kGame, {keepsFilesApart}); }

TEST(saved_rules, PlaysOnAfterABadFile) { checkOnce(kRules, {refusesBadFiles}); }
TEST(saved_game, PlaysOnAfterABadFile) { checkOnce(kGame, {refusesBadFiles}); }

}  // namespace
}  // namespace parlor::nim

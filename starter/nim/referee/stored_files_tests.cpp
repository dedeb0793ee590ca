// How `saved_rules` and `saved_game` treat files: several, missing and unrelated ones.
#include "starter/nim/referee/stores.h"

namespace nim {
namespace {

void keepsFilesApart(const Store& store) {
  Match match = start();
  match.take();
  const Position older = save(store, match, "first.sav");
  save(store, match, "second.sav");
  for (const std::string& setting : marker(store)) {
    // Typed in a new run, since restarting is the setting's own business.
    match = start({setting}, {.files = match.dialogue.files()});
  }
  match.take();
  const Position newer = save(store, match, "second.sav");
  for (const auto& [file, saved] : {std::pair{"first.sav", older}, {"second.sav", newer}}) {
    Match later = startAfter(match);
    load(store, later, file, saved);
    later.checkSettings();
  }
}

// Lets the program name the files, since it may add an ending, and then spoils them.
parlor::Files spoiledFiles(const Store& store, const parlor::Files& contents) {
  Match match = start();
  parlor::Files spoiled = contents;
  for (const auto& [name, text] : contents) {
    save(store, match, name);
    for (const auto& [path, unused] : match.dialogue.files()) {
      if (parlor::contains(path, name)) {
        spoiled[path] = text;
      }
    }
  }
  return spoiled;
}

void refusesBadFiles(const Store& store) {
  std::string letter = "Dear Sam,\n";
  for (int i = 0; i < 150; ++i) {
    letter += "It has rained all week, and the garden is under water.\n";
  }
  const parlor::Files files = spoiledFiles(
      store, {{"empty.txt", ""}, {"letter.txt", letter}, {"shopping.txt", "6 eggs\n2 lemons\n"}});
  for (const std::string file : {"missing.txt", "empty.txt", "letter.txt", "shopping.txt"}) {
    Match match = start(marker(store), {.files = files});
    match.take();
    match.refuse(cat(store.load, " ", file), file == "missing.txt"
                                                 ? "There is no such file"
                                                 : "That file is empty or unrelated");
    if (habits().demands.samePlayerOnRefusal) {
      match.command(cat(store.save, " no/such/folder/first.sav"),
                    "When a file cannot be written, the game goes on.");
    }
    match.checkSettings();
  }
}

TEST(saved_rules, KeepsTheLatestOfEachFile) { checkOnce(kRules, {keepsFilesApart}); }
TEST(saved_game, KeepsTheLatestOfEachFile) { checkOnce(kGame, {keepsFilesApart}); }

TEST(saved_rules, PlaysOnAfterABadFile) { checkOnce(kRules, {refusesBadFiles}); }
TEST(saved_game, PlaysOnAfterABadFile) { checkOnce(kGame, {refusesBadFiles}); }

}  // namespace
}  // namespace nim

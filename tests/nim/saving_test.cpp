// Saving and loading. The file's format is the student's, so a file is judged only by what loading
// it brings back, and only on settings that work without saving.
#include <algorithm>

#include "starter/nim/referee/trials.h"

namespace nim {
namespace {

// One of the two pairs of commands.
struct Store {
  const char* save;
  const char* load;
  bool restarts;
  const char* hint;
};

constexpr Store kRules = {"saverules", "loadrules", true,
                          "Loading rules brings back every setting and starts a new game."};
constexpr Store kGame = {"save", "load", false,
                         "Loading a game brings back its board, its turn and every setting."};

// Saves, and gives the position that loading should bring about.
Position save(const Store& store, Match& match, const std::string& file) {
  match.command(cat(store.save, " ", file), "Saving changes nothing: the same game goes on.");
  Position saved = match.position;
  if (store.restarts) {
    saved.board = saved.start;
    saved.turn = 1;
  }
  return saved;
}

void load(const Store& store, Match& match, const std::string& file, const Position& saved) {
  match.position = saved;
  match.command(cat(store.load, " ", file), store.hint);
}

// Saves at the last player's turn under `settings`. Then starts the program again, types
// `meanwhile` and loads.
Match saveAndLoadLater(const Store& store, const Strings& settings, const Strings& meanwhile = {}) {
  Match first = start(settings);
  first.preface = "This is the first run, which saves:\n";
  while (first.position.turn < first.position.players && beansOn(first.position.board) > 4) {
    first.take();
  }
  const Position saved = save(store, first, "first.sav");
  first.take();
  Match later = start(meanwhile, {.seed = 2, .files = first.dialogue.files()});
  later.preface =
      cat("In a first run we typed ",
          settings.empty() ? "no setting" : parlor::join(settings, ", "), ", played, and typed \"",
          store.save, " first.sav\".\nThis is the second run, which loads that file:\n");
  load(store, later, "first.sav", saved);
  return later;
}

void expectRestored(const Store& store, const Strings& settings, const Strings& meanwhile = {}) {
  static std::map<std::tuple<bool, Strings, Strings>, Once> tried;
  tried[{store.restarts, settings, meanwhile}].run(
      [&] { saveAndLoadLater(store, settings, meanwhile).checkSettings(); });
}

// The settings to save. One that any restart loses is used only if there is nothing better.
Strings settingsToSave() {
  Strings lasting = workingExamples();
  std::erase_if(lasting, isFleeting);
  return lasting.empty() ? workingExamples() : lasting;
}

// A setting that the store brings back, so that other tests can tell two files apart; or none.
Strings marker(const Store& store) {
  for (const std::string& setting : settingsToSave()) {
    if (passes([&] { expectRestored(store, {setting}); })) {
      return {setting};
    }
  }
  return {};
}

// Whether the running test met a fault that `saved_rules` pays for. It goes on with its other
// checks.
bool metSharedFault = false;

void endTest() {
  parlor::dependOn(!metSharedFault, "saved_rules to pass, as it has the same fault");
}

// Both stores usually share the code for settings. A fault in both is paid for by `saved_rules`.
void checkOnce(const Store& store, const std::function<void(const Store&)>& check) {
  try {
    check(store);
  } catch (const parlor::Failure&) {
    if (store.restarts || marker(kRules).empty() || passes([&] { check(kRules); })) {
      throw;
    }
    metSharedFault = true;
  }
}

void restoresEachSetting(const Store& store) {
  for (const std::string& setting : settingsToSave()) {
    checkOnce(store, [&](const Store& tried) { expectRestored(tried, {setting}); });
  }
}

void restoresAllAtOnce(const Store& store) {
  Strings settings;
  for (const std::string& setting :
       Strings{"players 9", "name 1 Grace", "name 9 Jo de la Rue", "piles 9", "beans A 20",
               "take 2 4", features().back().examples.front()}) {
    settings.push_back(setting);
    if (!works(settings) || isFleeting(setting)) {
      settings.pop_back();
    }
  }
  checkOnce(store, [&](const Store& tried) { expectRestored(tried, settings); });
}

// A file may or may not remember a computer player, but must not lose the settings over one.
void restoresBesideAComputer(const Store& store) {
  for (const Strings& settings : {Strings{"name 1 Grace"}, Strings{"piles 5"}}) {
    if (!works(settings) || !passes([&] { expectRestored(store, settings); })) {
      continue;
    }
    Match first = start(settings);
    if (passes([&] { first.command("computer 2", ""); })) {
      const Position saved = save(store, first, "first.sav");
      Match later = start({}, {.files = first.dialogue.files()});
      load(store, later, "first.sav", saved);
    }
  }
}

// The settings that say outright what was so before `setting`, where the referee needs telling.
Strings asBefore(const std::string& setting) {
  if (setting.starts_with("rule")) {
    return {setting == "rule normal" ? "rule misere" : "rule normal"};
  }
  return setting.starts_with("take") ? Strings{"take 1 3"} : Strings{};
}

void replacesTheCurrentSettings(const Store& store) {
  for (const std::string& setting : settingsToSave()) {
    if (const Strings before = asBefore(setting); works(before)) {
      checkOnce(store, [&](const Store& tried) { expectRestored(tried, before, {setting}); });
    }
  }
}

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
  const parlor::Files files = match.dialogue.files();
  for (const auto& [file, saved] : {std::pair{"first.sav", older}, {"second.sav", newer}}) {
    Match later = start({}, {.files = files});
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

// The tests that are not about restoring pass only if something is restored.
void expectItWorksAtAll(const Store& store) {
  metSharedFault = false;
  if (!store.restarts) {
    expectRestored(store, {});
  } else if (settingsToSave().empty()) {
    throw parlor::Failure(
        "Saved rules can only be seen through a setting, and none works yet. Finish one first, "
        "such as \"piles 5\".");
  } else if (marker(store).empty()) {
    expectRestored(store, {settingsToSave().front()});
  }
}

#define TEST_AS_A_STORE(task, store)           \
  TEST(task, RestoresEverySetting) {           \
    expectItWorksAtAll(store);                 \
    restoresEachSetting(store);                \
    restoresAllAtOnce(store);                  \
    checkOnce(store, restoresBesideAComputer); \
    replacesTheCurrentSettings(store);         \
    endTest();                                 \
  }                                            \
  TEST(task, KeepsTheLatestOfEachFile) {       \
    expectItWorksAtAll(store);                 \
    checkOnce(store, keepsFilesApart);         \
    endTest();                                 \
  }                                            \
  TEST(task, PlaysOnAfterABadFile) {           \
    expectItWorksAtAll(store);                 \
    checkOnce(store, refusesBadFiles);         \
    endTest();                                 \
  }

TEST_AS_A_STORE(saved_rules, kRules)

TEST(saved_rules, LoadingStartsTheGameAgain) {
  expectItWorksAtAll(kRules);
  parlor::dependOn(sharingAFault(restartsTheGame).empty(), "a setting to start the game again");
  Match match = start(marker(kRules));
  match.take();
  const Position saved = save(kRules, match, "first.sav");
  load(kRules, match, "first.sav", saved);
  match.checkSettings();
}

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
    Match later = start({}, {.seed = 2, .files = first.dialogue.files()});
    later.take();
    load(kGame, later, "first.sav", saved);
    later.checkSettings();
    if (habits().lastBeanWins) {
      later.finish();
    }
  }
}

TEST_AS_A_STORE(saved_game, kGame)

TEST(saved_game, RemembersHowThePilesStarted) {
  expectItWorksAtAll(kGame);
  for (const Feature& feature : features()) {
    const std::string& restart = feature.examples.front();
    if (feature.task == "piles" || !passes([&] { restartsTheGame(feature); })) {
      continue;
    }
    for (const Strings& settings : std::vector<Strings>{{}, {"piles 4"}, {"beans A 9"}}) {
      Strings both = settings;
      both.push_back(restart);
      if (works(both) && passes([&] { expectRestored(kGame, settings); })) {
        checkOnce(kGame,
                  [&](const Store& tried) { saveAndLoadLater(tried, settings).set(restart); });
      }
    }
    return endTest();
  }
  parlor::dependOn(false, "a setting other than piles that starts the game again");
}

}  // namespace
}  // namespace nim

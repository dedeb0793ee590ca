#include "tests/nim/referee/stores.h"

namespace parlor::nim {

bool mayMove(const Store& store) { return !store.restarts || mostSettingsPass(restartsTheGame); }

const Files& unrelatedFiles() {
  static const Files kFiles = [] {
    std::string letter = "Dear Sam,\n";
    for (int i = 0; i < 150; ++i)
      letter += "It has rained all week, and the garden is under water.\n";
    return Files{{"empty.txt", ""}, {"letter.txt", letter}, {"shopping.txt", "6 eggs\n2 lemons\n"}};
  }();
  return kFiles;
}

Position save(const Store& store, Match& match, const std::string& file) {
  const Lines& typed = match.settings();
  match.saves.push_back(cat("  In run ", match.run, " we typed \"", store.save, ' ', file, "\"",
                            typed.empty() ? "" : ", after " + join(typed, ", "), ". The board was ",
                            describe(match.position.board), ", with player ", match.position.turn,
                            " to move.\n"));
  match.command(cat(store.save, " ", file), "Saving changes nothing: the same game continues.");
  Position saved = match.position;
  if (store.restarts) {
    saved.board = saved.start;
    saved.turn = 1;
  }
  return saved;
}

void load(const Store& store, Match& match, const std::string& file, const Position& saved) {
  match.position = saved;
  match.doubt = cat("After loading, the board should be ", describe(saved.board), ", with player ",
                    saved.turn, " to move. ", store.hint,
                    " Open a saved file and look. Is everything there, and only once? Are there "
                    "spaces between the numbers?");
  match.command(cat(store.load, " ", file), store.hint);
}

Match startAfter(const Match& earlier, const Strings& settings) {
  Match later = start(settings, {.seed = 2, .files = earlier.dialogue.files()});
  later.saves = earlier.saves;
  later.run = earlier.run + 1;
  later.preface = cat("We ran your program ", later.run, " times in one folder.\n",
                      join(later.saves, ""), "This is run ", later.run, ":\n");
  return later;
}

Match saveAndLoadLater(const Store& store, const Strings& settings, const Strings& meanwhile) {
  Match first = start(settings);
  first.preface = "This is the first run, which saves:\n";
  while (first.position.turn < first.position.players && beansOn(first.position.board) > 4 &&
         mayMove(store))
    first.take();
  const Position saved = save(store, first, "first.sav");
  first.take();
  Match later = startAfter(first, meanwhile);
  load(store, later, "first.sav", saved);
  return later;
}

void expectRestored(const Store& store, const Strings& settings, const Strings& meanwhile) {
  static std::map<std::tuple<bool, Strings, Strings>, Once> tried;
  tried[{store.restarts, settings, meanwhile}].run(
      [&] { saveAndLoadLater(store, settings, meanwhile).checkSettings(); });
}

Strings settingsToSave() {
  Strings lasting = workingExamples();
  std::erase_if(lasting, isFleeting);
  return lasting.empty() ? workingExamples() : lasting;
}

Strings marker(const Store& store) {
  for (const std::string& setting : settingsToSave()) {
    if (passes([&] { expectRestored(store, {setting}); })) return {setting};
  }
  return {};
}

void expectItWorksAtAll(const Store& store) {
  if (!store.restarts) {
    expectRestored(store, {});
  } else if (settingsToSave().empty()) {
    throw Failure(
        "We need a setting to test saved rules, and no setting works yet. First finish one, like "
        "\"piles 5\".");
  } else if (marker(store).empty()) {
    expectRestored(store, {settingsToSave().front()});
  }
}

void checkOnce(const Store& store, const std::vector<StoreCheck>& checks) {
  expectItWorksAtAll(store);
  bool metSharedFault = false;
  for (const StoreCheck& check : checks) {
    try {
      check(store);
    } catch (const Failure&) {
      if (store.restarts || marker(kRules).empty() || passes([&] { check(kRules); })) throw;
      metSharedFault = true;
    }
  }
  dependOn(!metSharedFault, "saved_rules to pass first, because it has the same bug");
}

}  // namespace parlor::nim

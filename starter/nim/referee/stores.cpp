#include "starter/nim/referee/stores.h"

namespace nim {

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
  match.doubt = cat("Loading should have given the board ", describe(saved.board), ", with player ",
                    saved.turn, " to move. ", store.hint,
                    " Open a saved file: is it all there, once, with blanks between the numbers?");
  match.command(cat(store.load, " ", file), store.hint);
}

Match startAfter(const Match& earlier, const Strings& settings) {
  Match later = start(settings, {.seed = 2, .files = earlier.dialogue.files()});
  const Lines& typed = earlier.settings();
  later.preface =
      cat("In a first run we typed ", typed.empty() ? "no setting" : parlor::join(typed, ", "),
          ", played and saved.\nThis is the second run, which loads that file:\n");
  return later;
}

Match saveAndLoadLater(const Store& store, const Strings& settings, const Strings& meanwhile) {
  Match first = start(settings);
  first.preface = "This is the first run, which saves:\n";
  while (first.position.turn < first.position.players && beansOn(first.position.board) > 4) {
    first.take();
  }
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
    if (passes([&] { expectRestored(store, {setting}); })) {
      return {setting};
    }
  }
  return {};
}

void expectItWorksAtAll(const Store& store) {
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

void checkOnce(const Store& store, const std::vector<StoreCheck>& checks) {
  expectItWorksAtAll(store);
  bool metSharedFault = false;
  for (const StoreCheck& check : checks) {
    try {
      check(store);
    } catch (const parlor::Failure&) {
      if (store.restarts || marker(kRules).empty() || passes([&] { check(kRules); })) throw;
      metSharedFault = true;
    }
  }
  dependOn(!metSharedFault, "saved_rules to pass, as it has the same fault");
}

}  // namespace nim

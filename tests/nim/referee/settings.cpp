#include "tests/nim/referee/settings.h"

#include <algorithm>

namespace parlor::nim {
namespace {

constexpr char kHuge[] = "99999999999999999999";

std::vector<Feature> listFeatures() {
  const Board& board = habits().board;
  const int piles = static_cast<int>(board.size());
  Strings beans = {board[0] == 7 ? "beans A 6" : "beans A 7"};
  if (piles > 1) beans.push_back(board[1] == 9 ? "beans B 8" : "beans B 9");
  Strings takes = {"take 3 4"};
  if (habits().demands.exactMaximum) takes.push_back("take 1 2");
  std::vector<Feature> all = {
      {"players",
       {"players 3"},
       {"players 0", "players -2"},
       {"players", "players many", cat("players ", kHuge)}},
      {"names",
       {"name 1 Grace", "name 2 Ada King"},
       {"name 0 Zed", "name 99 Zed", "name -1 Zed"},
       {"name", "name 1", "name one Zed", cat("name ", kHuge, " Zed"),
        "name 1 " + std::string(3000, 'z')}},
      {"piles",
       {piles == 5 ? "piles 6" : "piles 5"},
       {"piles 0", "piles -1"},
       {"piles", "piles many", cat("piles ", kHuge)}},
      {"beans",
       beans,
       {cat("beans ", pileName(piles), " 4"), "beans Z 4", "beans A -1"},
       {"beans", "beans A", "beans A many", "beans ? 4", cat("beans A ", kHuge)}},
      {"take_limits",
       takes,
       {"take 3 2", "take 0 2", "take -1 2"},
       {"take", "take 2", "take one two", cat("take 1 ", kHuge)}},
      {"win_rule",
       {habits().lastBeanWins.value_or(false) ? "rule misere" : "rule normal"},
       {"rule sideways", "rule nothing"},
       {"rule"}},
  };
  // To a program that words bring down, a negative number may be one more word.
  for (Feature& feature : all) {
    std::erase_if(feature.badValues, [](const std::string& bad) {
      return !habits().refusesWords && contains(bad, "-");
    });
  }
  return all;
}

// Whether `later` is meant to undo `earlier`.
bool replaces(const std::string& later, const std::string& earlier) {
  const Strings is = splitWords(later);
  const Strings was = splitWords(earlier);
  if (was[0] == "name" || was[0] == "beans")
    return (is[0] == was[0] && is[1] == was[1]) || (is[0] == "piles" && was[0] == "beans");
  return is[0] == was[0];
}

// The working examples of other settings that should leave `setting` alone.
Strings notDisturbing(const std::string& setting) {
  Strings others = workingExamples();
  std::erase_if(others, [&](const std::string& other) { return replaces(other, setting); });
  return others;
}

// Typed at the start of a game, where a needless restart does not show.
void refusesBadValue(const Feature& feature, const std::string& bad) {
  Demands demands = habits().demands;
  demands.messageOnRefusal = false;
  Match match = startWith(demands);
  match.set(feature.examples.front());
  match.refuse(bad, cat("\"", bad, "\" has a bad value"));
  match.checkSettings();

  // A bad value that was stored may show only when the game starts again.
  match = startWith(demands);
  match.refuse(bad, cat("\"", bad, "\" has a bad value"));
  match.set(feature.examples.back());
  match.checkSettings();
}

}  // namespace

void expectToWork(const Strings& settings) {
  static std::map<Strings, Once> tried;
  tried[settings].run([&] { start(settings).checkSettings(); });
}

bool works(const Strings& settings) {
  return passes([&] { expectToWork(settings); });
}

const std::vector<Feature>& features() {
  static const std::vector<Feature> all = listFeatures();
  return all;
}

const Feature& featureFor(const std::string& task) {
  return *std::ranges::find(features(), task, &Feature::task);
}

const std::string& otherRule() { return featureFor("win_rule").examples.front(); }

Strings workingExamples() {
  Strings examples;
  for (const Feature& feature : features()) append(examples, feature.examples);
  // Only an ending shows a rule at work.
  std::erase_if(examples, [](const std::string& example) {
    return !works({example}) || (example.starts_with("rule") && !habits().demands.ending);
  });
  return examples;
}

bool isFleeting(const std::string& setting) {
  const Strings others = notDisturbing(setting);
  return !others.empty() && std::ranges::none_of(others, [&](const std::string& other) {
    return works({setting, other});
  });
}

void dependOnSettings(const Strings& settings) {
  dependOn(works(settings), cat('"', join(settings, "\" and then \""), "\" to work"));
}

void dependOnLasting(const std::string& setting) {
  dependOn(!isFleeting(setting), cat('"', setting, "\" to stay the same after another setting"));
}

void restartsTheGame(const Feature& feature) {
  static std::map<std::string, Once> tried;
  tried[feature.task].run([&] {
    Match match = start();
    match.take();
    match.set(feature.examples.front());
    match.expectBoard("Show the board after a setting.");
    match.checkSettings();
  });
}

void keepsOtherSettings(const Feature& feature) {
  const std::string& setting = feature.examples.front();
  expectToWork({setting});
  for (const std::string& earlier : workingExamples()) {
    if (!replaces(setting, earlier) && !isFleeting(earlier)) expectToWork({earlier, setting});
  }
  if (isFleeting(setting)) expectToWork({setting, notDisturbing(setting).front()});
}

void refusesBadValues(const Feature& feature) {
  static std::map<std::string, Once> tried;
  tried[feature.task].run([&] {
    for (const std::string& bad : feature.badValues) refusesBadValue(feature, bad);
  });
}

void playsOnAfterABadValue(const Feature& feature) {
  static std::map<std::string, Once> tried;
  tried[feature.task].run([&] {
    for (const std::string& bad : feature.badValues) {
      Match match = start({feature.examples.front()});
      match.take();
      match.refuse(bad, cat("\"", bad, "\" has a bad value"));
      match.checkSettings();
    }
  });
}

Strings sharingAFault(SettingCheck check) {
  Strings faulty;
  size_t working = 0;
  for (const Feature& feature : features()) {
    if (works({feature.examples.front()})) {
      ++working;
      if (!passes([&] { check(feature); })) faulty.push_back(feature.task);
    }
  }
  return faulty.size() > 1 && 2 * faulty.size() > working ? faulty : Strings{};
}

bool mostSettingsPass(SettingCheck check) {
  int passing = 0;
  int failing = 0;
  int left = static_cast<int>(features().size());
  for (const Feature& feature : features()) {
    if (passing >= failing + left--) break;  // The rest cannot change it.
    if (works({feature.examples.front()})) ++(passes([&] { check(feature); }) ? passing : failing);
  }
  return passing >= failing;
}

void checkOnce(const std::string& task, SettingCheck check) {
  try {
    check(featureFor(task));
  } catch (const Failure&) {
    const Strings sharing = sharingAFault(check);
    if (!contains(sharing, task) || sharing.front() == task) throw;
    dependOn(false, cat("the same test of ", sharing.front(), " to pass"));
  }
}

void expectBadValuesRefused(const std::string& task) {
  refusesBadValues(featureFor(task));
  checkOnce(task, playsOnAfterABadValue);
}

void expectTheLastTakerNamed(const Strings& settings, bool lastBeanWins) {
  for (int doubles = 0; doubles < 3; ++doubles) {
    Match match = start(settings);
    for (int i = 0; i < doubles; ++i)
      match.take({match.biggestPile(), std::min(2, match.position.board[match.biggestPile()])});
    match.position.lastBeanWins = lastBeanWins;
    match.checkSettings();
  }
}

}  // namespace parlor::nim

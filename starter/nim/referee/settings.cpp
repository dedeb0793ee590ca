#include "starter/nim/referee/settings.h"

#include <algorithm>

namespace nim {
namespace {

constexpr char kHuge[] = "99999999999999999999";

std::vector<Feature> listFeatures() {
  const Board& board = habits().board;
  const int piles = static_cast<int>(board.size());
  Strings beans = {board[0] == 7 ? "beans A 6" : "beans A 7"};
  if (piles > 1) {
    beans.push_back(board[1] == 9 ? "beans B 8" : "beans B 9");
  }
  Strings takes = {"take 3 4"};
  if (habits().demands.exactMaximum) {
    takes.push_back("take 1 2");
  }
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
       {"rule sideways"},
       {"rule"}},
  };
  // To a program that words bring down, a negative number may be one more word.
  for (Feature& feature : all) {
    std::erase_if(feature.badValues, [](const std::string& bad) {
      return !habits().refusesWords && parlor::contains(bad, "-");
    });
  }
  return all;
}

// Whether `later` is meant to undo `earlier`.
bool replaces(const std::string& later, const std::string& earlier) {
  const Strings is = parlor::splitWords(later);
  const Strings was = parlor::splitWords(earlier);
  if (was[0] == "name" || was[0] == "beans") {
    return (is[0] == was[0] && is[1] == was[1]) || (is[0] == "piles" && was[0] == "beans");
  }
  return is[0] == was[0];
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
  for (const Feature& feature : features()) parlor::append(examples, feature.examples);
  // Only an ending shows a rule at work.
  std::erase_if(examples, [](const std::string& example) {
    return !works({example}) || (example.starts_with("rule") && !habits().demands.ending);
  });
  return examples;
}

Strings undisturbedBy(const std::string& setting) {
  Strings others = workingExamples();
  std::erase_if(others, [&](const std::string& other) { return replaces(setting, other); });
  return others;
}

Strings notDisturbing(const std::string& setting) {
  Strings others = workingExamples();
  std::erase_if(others, [&](const std::string& other) { return replaces(other, setting); });
  return others;
}

bool isFleeting(const std::string& setting) {
  const Strings others = notDisturbing(setting);
  return !others.empty() &&
         std::none_of(others.begin(), others.end(),
                      [&](const std::string& other) { return works({setting, other}); });
}

void dependOnSettings(const Strings& settings) {
  dependOn(works(settings), cat('"', parlor::join(settings, "\" and then \""), "\" to work"));
}

void dependOnLasting(const std::string& setting) {
  dependOn(!isFleeting(setting), cat('"', setting, "\" to last when another setting is typed"));
}

}  // namespace nim

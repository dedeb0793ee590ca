#include "starter/nim/referee/trials.h"

#include <algorithm>

namespace nim {
namespace {

constexpr char kHuge[] = "99999999999999999999";

bool passesWith(Demands demands, void (*check)(Match&)) {
  return passes([&] {
    Match match = startWith(demands);
    check(match);
  });
}

// An accepted take of 0 looks like a silent refusal, so manners are judged on takes that are too
// big.
Demands measureManners() {
  Demands demands;
  demands.turns = passesWith(demands, [](Match& match) {
    match.take();
    match.take();
  });
  const Demands lax = {demands.turns, false, false};
  for (const auto check : {keepsToTheLimit, refusesAboveThePile}) {
    if (passesWith(lax, check)) {
      demands.messageOnRefusal &= passesWith({demands.turns, true, false}, check);
      demands.samePlayerOnRefusal &= passesWith({demands.turns, false, true}, check);
    }
  }
  return demands;
}

std::optional<bool> measureEnding(Demands demands, bool swapped) {
  std::optional<bool> lastBeanWins;
  passes([&] {
    Match match = startWith(demands);
    lastBeanWins = playOut(match, swapped);
  });
  return lastBeanWins;
}

Habits measureHabits() {
  Habits found = {.board = startWith(Demands{}).position.board, .demands = measureManners()};
  Demands& demands = found.demands;
  demands.exactMinimum = passesWith(demands, refusesZero);
  demands.exactMaximum = passesWith(demands, keepsToTheLimit);
  demands.smallPiles = passesWith(demands, [](Match& match) {
    match.set("take 3 4");
    while (beansOn(match.position.board) > 0) {
      match.take();
    }
  });
  found.checksPiles = passesWith(demands, refusesNoSuchPile);
  found.checksCounts = demands.exactMinimum && demands.exactMaximum &&
                       passesWith(demands, refusesAboveThePile) &&
                       passesWith(demands, refusesNegative);
  found.refusesWords = passesWith(demands, [](Match& match) {
    match.refuse("banana", "That is not a move");
    match.take();
  });
  found.lastBeanWins = measureEnding(demands, false);
  demands.ending = found.lastBeanWins.has_value();
  found.fairEnding = found.lastBeanWins && found.lastBeanWins == measureEnding(demands, true);
  return found;
}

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

void refusesNoSuchPile(Match& match) {
  match.take();
  for (const std::string& pile : {pileName(std::ssize(match.position.board)), std::string("Z")}) {
    match.refuse(pile + "1", "There is no pile " + pile);
    match.take();
  }
}

void refusesZero(Match& match) {
  match.take();
  match.refuse(moveName({match.biggestPile(), 0}), "A move takes at least one bean");
  match.take();
}

void refusesNegative(Match& match) {
  match.take();
  match.refuse(moveName({match.biggestPile(), -1}), "A move cannot put beans back");
  match.take();
}

void keepsToTheLimit(Match& match) {
  const int pile = match.biggestPile();
  const int other = (pile + 1) % static_cast<int>(match.position.board.size());
  match.take({other, 1});
  if (match.position.board[pile] > kStandardLimit) {
    match.refuse(moveName({pile, kStandardLimit + 1}), "A move takes at most 3 beans");
  }
  match.refuse(moveName({pile, 12}), "A move takes at most 3 beans");
  match.take({pile, std::min(kStandardLimit, match.position.board[pile])});
}

void refusesAboveThePile(Match& match) {
  const Board& board = match.position.board;
  const int pile = match.biggestPile();
  while (board[pile] > 1) {
    match.take({pile, 1});
  }
  match.refuse(moveName({pile, 2}), cat("Pile ", pileName(pile), " has only one bean"));
  match.take({pile, 1});
  if (beansOn(board) > 0) {
    match.refuse(moveName({pile, 1}), cat("Pile ", pileName(pile), " is empty"));
    match.take();
  }
}

bool playOut(Match& match, bool swapped) {
  if (swapped) {
    match.take({match.biggestPile(), 2});
  }
  return match.finish();
}

const Habits& habits() {
  static Habits found;
  static Once measuring;
  measuring.run([] { found = measureHabits(); });
  return found;
}

Match startWith(Demands demands, const parlor::RunOptions& options) {
  return Match([&] { return parlor::play("nim", options); }, demands);
}

Match start(const Strings& settings, const parlor::RunOptions& options) {
  Match match = startWith(habits().demands, options);
  for (const std::string& setting : settings) {
    match.set(setting);
  }
  return match;
}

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

Strings workingExamples(const Feature& feature) {
  Strings examples = feature.examples;
  // Only an ending shows a rule at work.
  std::erase_if(examples, [](const std::string& example) {
    return !works({example}) || (example.starts_with("rule") && !habits().demands.ending);
  });
  return examples;
}

Strings workingExamples() {
  Strings all;
  for (const Feature& feature : features()) {
    const Strings examples = workingExamples(feature);
    all.insert(all.end(), examples.begin(), examples.end());
  }
  return all;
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

void refusesBadValues(const Feature& feature) {
  static std::map<std::string, Once> tried;
  tried[feature.task].run([&] {
    for (const std::string& bad : feature.badValues) {
      refusesBadValue(feature, bad);
    }
  });
}

void restartsTheGame(const Feature& feature) {
  Match match = start();
  match.take();
  match.set(feature.examples.front());
  match.expectBoard("Show the board after a setting.");
  match.checkSettings();
}

void keepsOtherSettings(const Feature& feature) {
  const std::string& setting = feature.examples.front();
  expectToWork({setting});
  for (const std::string& earlier : undisturbedBy(setting)) {
    if (!isFleeting(earlier)) {
      expectToWork({earlier, setting});
    }
  }
  if (isFleeting(setting)) {
    expectToWork({setting, notDisturbing(setting).front()});
  }
}

Strings sharingAFault(const std::function<void(const Feature&)>& check) {
  Strings faulty;
  size_t working = 0;
  for (const Feature& feature : features()) {
    if (works({feature.examples.front()})) {
      ++working;
      if (!passes([&] { check(feature); })) {
        faulty.push_back(feature.task);
      }
    }
  }
  return faulty.size() > 1 && 2 * faulty.size() > working ? faulty : Strings{};
}

}  // namespace nim

// The six tasks that each add a setting.
#include <algorithm>

#include "starter/nim/referee/trials.h"

namespace nim {
namespace {

const Feature& featureFor(const std::string& task) {
  return *std::find_if(features().begin(), features().end(),
                       [&](const Feature& feature) { return feature.task == task; });
}

// Runs a check of something that settings usually do in shared code. When most of them fail it,
// only the first of those pays.
void checkOnce(const std::string& task, void (*check)(const Feature&)) {
  try {
    check(featureFor(task));
  } catch (const parlor::Failure&) {
    const Strings sharing = sharingAFault(check);
    if (!parlor::contains(sharing, task) || sharing.front() == task) {
      throw;
    }
    parlor::dependOn(false, cat("the same test of ", sharing.front(), " to pass"));
  }
}

void playsOnAfterABadValue(const Feature& feature) {
  for (const std::string& bad : feature.badValues) {
    Match match = start({feature.examples.front()});
    match.take();
    match.refuse(bad, cat("\"", bad, "\" has a bad value"));
    match.checkSettings();
  }
}

#define TEST_AS_A_SETTING(task)                                               \
  TEST(task, StartsTheGameAgain) { checkOnce(#task, restartsTheGame); }       \
  TEST(task, KeepsTheOtherSettings) { checkOnce(#task, keepsOtherSettings); } \
  TEST(task, RefusesBadValues) {                                              \
    refusesBadValues(featureFor(#task));                                      \
    checkOnce(#task, playsOnAfterABadValue);                                  \
  }

// A setting typed twice is tried only where other settings survive it at all.
bool lasts(const std::string& task) {
  return !parlor::contains(sharingAFault(keepsOtherSettings), task);
}

// Each of three players in turn takes the last bean.
void expectTheLastTakerNamed(const Strings& settings, bool lastBeanWins) {
  for (int doubles = 0; doubles < 3; ++doubles) {
    Match match = start(settings);
    for (int i = 0; i < doubles; ++i) {
      match.take({match.biggestPile(), std::min(2, match.position.board[match.biggestPile()])});
    }
    match.position.lastBeanWins = lastBeanWins;
    match.checkSettings();
  }
}

TEST(players, EveryPlayerHasATurnInOrder) {
  for (const int players : {3, 4, 9}) {
    Match match = start({cat("players ", players)});
    while (beansOn(match.position.board) > 1) {
      match.checkSettings();
    }
  }
  expectToWork({"players 3", "players 2"});
}

TEST(players, TheEndingNamesWhoTookTheLastBean) {
  expectToWork({"players 3"});
  parlor::dependOn(habits().fairEnding, "a game of two players that ends rightly");
  expectTheLastTakerNamed({"players 3"}, *habits().lastBeanWins);
}

TEST_AS_A_SETTING(players)

TEST(names, AsksEachPlayerByTheirWholeName) {
  expectToWork({"name 1 Ada King"});
  expectToWork({"name 2 Jo de la Rue"});
  expectToWork({"name 1 Bartholomew", "name 1 Kit"});
  if (works({"players 9", "name 1 Grace"}) && !isFleeting("players 3")) {
    expectToWork({"players 9", "name 3 Grace"});
    expectToWork({"players 9", "name 9 Grace"});
  }
}

TEST(names, ANewNameReplacesTheOldOne) {
  Match match = start({"name 1 Bartholomew", "name 1 Kit"});
  if (parlor::contains(readPrompt(match.dialogue.lines(), match.position.names), "tholomew")) {
    match.dialogue.fail("only the new name, Kit");
  }
}

TEST(names, TheEndingUsesTheName) {
  expectToWork({"name 1 Grace"});
  parlor::dependOn(habits().fairEnding, "a game of two players that ends rightly");
  parlor::dependOn(lasts("names"), "one setting to leave the others as they are");
  for (const bool swapped : {false, true}) {
    Match match = start({"name 1 Grace", "name 2 Ada King"});
    const bool lastBeanWins = playOut(match, swapped);
    const Names& names = match.position.names;
    const Verdict verdict = readVerdicts(match.dialogue.lines(), names).front();
    if (lastBeanWins != habits().lastBeanWins ||
        !parlor::contains(verdict.line, parlor::lowerCase(names.at(verdict.player)))) {
      match.dialogue.fail("the ending to give the right player's name");
    }
  }
}

TEST_AS_A_SETTING(names)

TEST(piles, LaysOutPilesFromThreeUpwards) {
  for (const int piles : {5, 1, 2, 9}) {
    Match match = start({cat("piles ", piles)});
    for (int pile = 0; pile < piles; ++pile) {
      match.take({pile, 1});
    }
    if (habits().checksPiles) {
      match.refuse(moveName({piles, 1}), cat("There is no pile ", pileName(piles), " now"));
    }
    if (habits().lastBeanWins) {
      match.finish();
    }
  }
}

TEST(piles, ForgetsWhatThePilesHeld) {
  expectToWork({"piles 5", "piles 2", "piles 4"});
  if (works({"beans A 9"})) {
    expectToWork({"beans A 9", "piles 5"});
    expectToWork({"beans A 9", cat("piles ", habits().board.size())});
  }
}

TEST_AS_A_SETTING(piles)

TEST(beans, SetsAnyPileToAnySize) {
  for (int pile = 0; pile < std::ssize(habits().board); ++pile) {
    for (const int beans : {2, 12, 20}) {
      Match match = start({cat("beans ", pileName(pile), " ", beans)});
      match.take({pile, 1});
    }
  }
  Match match = start({"beans A 1"});
  match.take({0, 1});
  if (works({"piles 9", "beans A 7"}) && !isFleeting("piles 5")) {
    expectToWork({"piles 9", "beans I 20"});
  }
}

TEST_AS_A_SETTING(beans)

TEST(take_limits, KeepsToTheNewLimits) {
  expectToWork({"take 3 4"});
  const Demands& demands = habits().demands;
  if (demands.exactMinimum && demands.exactMaximum) {
    for (const std::string limits : {"take 2 4", "take 1 2", "take 1 1", "take 2 2", "take 1 5"}) {
      expectToWork({limits});
    }
    expectToWork({"take 3 4", "take 1 2"});
    expectToWork({"take 1 2", "take 3 4"});
    if (works({"beans A 20", "take 2 4"})) {
      expectToWork({"beans A 20", "take 10 12"});
    }
  }
}

TEST(take_limits, APileBelowTheMinimumIsTakenWholeOrNotAtAll) {
  const Board& board = habits().board;
  const int pile = board.front() == 1 && board.size() > 1 ? 1 : 0;
  const int beans = board[pile];
  // Two above the pile, so that a minimum that is out by one does not fail here too.
  Match match = start({cat("take ", beans + 2, " ", beans + 3)});
  for (int part = 1; part < beans; ++part) {
    match.refuse(moveName({pile, part}), "A pile below the minimum can only be taken whole");
  }
  if (habits().checksCounts) {
    match.refuse(moveName({pile, beans + 2}), "That is more than the pile holds");
  }
  match.take({pile, beans});
  if (habits().checksCounts && beansOn(match.position.board) > 0) {
    match.refuse(moveName({pile, 0}), cat("Pile ", pileName(pile), " is empty"));
  }
  if (habits().lastBeanWins) {
    start({"take 3 4"}).finish();
  }
}

TEST(take_limits, AWholePileAboveTheMaximumIsStillTooMany) {
  expectToWork({"take 3 4"});
  parlor::dependOn("legal_moves", "AllowsThreeButNoMore");
  Match match = start({"take 1 1"});
  const Move whole = {match.biggestPile(), habits().board[match.biggestPile()]};
  match.refuse(moveName(whole), "That is above the maximum of 1");
}

TEST_AS_A_SETTING(take_limits)

TEST(win_rule, TheLastBeanWinsOrLosesAsSet) {
  if (!habits().demands.ending && passes([] { restartsTheGame(featureFor("win_rule")); })) {
    parlor::flagForReview(
        "It takes the setting of win_rule, but has no ending that would show it.");
  }
  parlor::dependOn(habits().demands.ending, "an ending that names a player, as basic_game asks");
  for (const Strings& settings : std::vector<Strings>{{"rule normal"},
                                                      {"rule misere"},
                                                      {"rule normal", "rule misere"},
                                                      {"rule normal", "rule normal"}}) {
    expectToWork(settings);
    if (habits().fairEnding) {
      Match match = start(settings);
      match.take({match.biggestPile(), 2});
      match.checkSettings();
    }
  }
}

TEST(win_rule, HoldsForMorePlayers) {
  const std::string& rule = featureFor("win_rule").examples.front();
  expectToWork({rule});
  const auto usualEnding = [] { expectTheLastTakerNamed({"players 3"}, *habits().lastBeanWins); };
  parlor::dependOn(habits().fairEnding && passes(usualEnding) && !isFleeting("players 3"),
                   "a game of three players that ends rightly");
  expectTheLastTakerNamed({"players 3", rule}, rule == "rule normal");
}

TEST_AS_A_SETTING(win_rule)

}  // namespace
}  // namespace nim

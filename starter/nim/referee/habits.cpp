#include "starter/nim/referee/habits.h"

#include "starter/nim/referee/refusals.h"

namespace nim {
namespace {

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
  const Demands anyTurn = {.turns = false};
  demands.severalBeans =
      passesWith(anyTurn, [](Match& match) { match.take({match.biggestPile(), 2}); });
  demands.emptyPiles = passesWith(anyTurn, [](Match& match) { emptyEachPile(match); });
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

}  // namespace

const Habits& habits() {
  static Habits found;
  static Once measuring;
  measuring.run([] { found = measureHabits(); });
  return found;
}

bool playsPlainly() {
  const Demands& demands = habits().demands;
  return demands.turns && demands.severalBeans && demands.emptyPiles;
}

void dependOnPileChecks() {
  dependOn(habits().checksPiles, "a pile that is not there to be refused, as legal_moves asks");
}

void dependOnCountChecks() {
  dependOn(habits().checksCounts, "a wrong number of beans to be refused, as legal_moves asks");
}

void dependOnAnEnding() {
  dependOn(habits().demands.ending, "an ending that names a player, as basic_game asks");
}

void dependOnAFairEnding() {
  dependOn(habits().fairEnding, "a game of two players that ends rightly");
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

bool playOut(Match& match, bool swapped) {
  if (swapped) {
    match.take({match.biggestPile(), 2});
  }
  return match.finish();
}

void emptyEachPile(Match& match, const std::function<void()>& look) {
  const Board& board = match.position.board;
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    while (board[pile] > 0 && beansOn(board) > 1) {
      match.take({pile, 1});
      look();
    }
  }
}

}  // namespace nim

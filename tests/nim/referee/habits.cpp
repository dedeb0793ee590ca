#include "tests/nim/referee/habits.h"

namespace parlor::nim {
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
    while (beansOn(match.position.board) > 0) match.take();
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
  const std::optional<bool> swapped = demands.ending ? measureEnding(demands, true) : std::nullopt;
  found.fairEnding = swapped && found.lastBeanWins == swapped;
  const bool isBackwards = found.lastBeanWins == true &&
                           endingAfter("rule misere", demands) == true &&
                           endingAfter("rule normal", demands) == false;
  found.wrongEnding = demands.turns && swapped && (!found.fairEnding || isBackwards);
  if (found.wrongEnding) {
    found.lastBeanWins = false;  // As it is meant to be.
    found.fairEnding = demands.ending = false;
  }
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
  dependOn(habits().checksPiles, "the game to refuse a pile that does not exist (see legal_moves)");
}

void dependOnCountChecks() {
  dependOn(habits().checksCounts, "the game to refuse a wrong number of beans (see legal_moves)");
}

void dependOnAnEnding() {
  dependOn(!habits().wrongEnding, "the game to name the right player (see standard_game)");
  dependOn(habits().demands.ending, "the game to say who wins or loses (see basic_game)");
}

void dependOnAFairEnding() {
  dependOn(habits().fairEnding, "a game of two players that ends correctly");
}

Match startWith(Demands demands, const RunOptions& options) {
  return Match([&] { return play("nim", options); }, demands);
}

Match start(const Strings& settings, const RunOptions& options) {
  Match match = startWith(habits().demands, options);
  for (const std::string& setting : settings) match.set(setting);
  return match;
}

bool playOut(Match& match, bool swapped) {
  if (swapped) match.take({match.biggestPile(), 2});
  return match.finish();
}

std::optional<bool> endingAfter(const std::string& rule, Demands demands) {
  std::optional<bool> lastBeanWins;
  passes([&] {
    Match match = startWith(demands);
    match.set(rule);
    lastBeanWins = match.finish();
  });
  return lastBeanWins;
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
  if (match.position.board[pile] > kStandardLimit)
    match.refuse(moveName({pile, kStandardLimit + 1}), "A move takes at most 3 beans");
  match.refuse(moveName({pile, 12}), "A move takes at most 3 beans");
  match.take({pile, std::min(kStandardLimit, match.position.board[pile])});
}

void refusesAboveThePile(Match& match) {
  const Board& board = match.position.board;
  const int pile = match.biggestPile();
  while (board[pile] > 1) match.take({pile, 1});
  match.refuse(moveName({pile, 2}), cat("Pile ", pileName(pile), " has only one bean"));
  match.take({pile, 1});
  if (beansOn(board) > 0) {
    match.refuse(moveName({pile, 1}), cat("Pile ", pileName(pile), " is empty"));
    match.take();
  }
}

}  // namespace parlor::nim

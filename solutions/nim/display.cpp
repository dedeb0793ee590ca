// The wording of the board, the rules, refusals, hints and endings.
#include "display.h"

#include <optional>

#include "notation.h"
#include "strategy.h"

namespace {

// A count with its noun: "1 bean", "3 beans".
std::string countBeans(int beans) {
  return std::to_string(beans) + (beans == 1 ? " bean" : " beans");
}

// What the last bean does to whoever takes it.
std::string outcome(const Rules& rules) {
  return rules.winRule == WinRule::kLastBeanWins ? "wins" : "loses";
}

}  // namespace

std::string playerName(const Rules& rules, int player) {
  const std::string& name = rules.players[player].name;
  return name.empty() ? "Player " + std::to_string(player + 1) : name;
}

std::string describeRules(const Rules& rules) {
  const std::string from =
      rules.minTake == rules.maxTake ? "" : std::to_string(rules.minTake) + " to ";
  return "Take " + from + countBeans(rules.maxTake) +
         " from one pile. Whoever takes the last bean " + outcome(rules) + ".";
}

std::string drawBoard(const Game& game) {
  std::string board;
  for (int pile = 0; pile < std::ssize(game.piles); ++pile) {
    const int beans = game.piles[pile];
    const std::string stars = beans == 0 ? "" : std::string(beans, '*') + " ";
    board += pileName(pile) + ": " + stars + std::to_string(beans) + "\n";
  }
  return board;
}

std::string explainFault(const Game& game, Move move) {
  switch (findFault(game, move)) {
    case Fault::kNoSuchPile:
      return "There is no pile " + pileName(move.pile) + ".";
    case Fault::kMoreThanThePile:
      return "Pile " + pileName(move.pile) + " holds " + countBeans(game.piles[move.pile]) + ".";
    case Fault::kAboveTheLimit:
      return "You may take at most " + countBeans(game.rules.maxTake) + ".";
    case Fault::kBelowTheLimit:
      return "Take at least " + countBeans(game.rules.minTake) +
             (game.rules.minTake > 1 ? ", or the whole of a smaller pile." : ".");
    case Fault::kNone:
      break;
  }
  return "";
}

std::string describeHint(const Game& game) {
  if (!isSolved(game.rules)) {
    return "I only have hints for two players and a minimum take of 1.";
  }
  if (const std::optional<Move> move = winningMove(game)) {
    return "Try " + moveName(*move) + ". You can force a win from there.";
  }
  return "Nothing beats perfect play from here. Try " + moveName(computerMove(game)) +
         " and hope for a slip.";
}

std::string describeEnding(const Game& game) {
  return "That was the last bean. " + playerName(game.rules, previousPlayer(game)) + " " +
         outcome(game.rules) + ".";
}

#include "tests/yahtzee_bot/referee/games.h"

#include <random>
#include <sstream>

#include "tools/suite/suite.h"

namespace parlor::bot {
namespace {

// Follows one turn through the bot's choices, and returns its points.
int followTurn(const std::string& rolls, std::istream& choices, Position& position, Games& games) {
  Decision decision = {position, rolls.substr(0, 5), 2};
  const auto refuse = [&](const std::string& what) {
    return Failure(cat(describeSituation(decision), '\n', what));
  };
  const auto nextChoice = [&] {
    std::string choice;
    if (!(choices >> choice))
      throw Failure("Your bot ended the program before the games were over.");
    return choice;
  };
  for (; decision.rollsLeft > 0; --decision.rollsLeft) {
    const std::string flags = nextChoice().substr(1);
    if (flags.size() != 5)
      throw refuse(cat("chooseFrozen returned ", counted(flags.size(), "value"),
                       ". It must return 5, one for each die."));
    Decision& made = games.decisions.emplace_back(decision);
    for (int i = 0; i < 5; ++i) {
      if (flags[i] == '1') {
        made.frozen += decision.dice[i];
      } else {
        decision.dice[i] = rolls[5 * (3 - decision.rollsLeft) + i];
      }
    }
  }
  const long long entry = parseInteger(nextChoice()).value_or(0);
  if (entry < 1 || entry > kEntries || !position.isOpen(static_cast<int>(entry)))
    throw refuse(cat("chooseEntry returned ", entry, ". It must return one of the open entries."));
  decision.entry = static_cast<int>(entry);
  games.decisions.push_back(decision);
  return position.fill(decision.entry, scoreOf(decision.entry, decision.dice));
}

}  // namespace

Games playGames(int count, unsigned seed) {
  std::mt19937 random(seed);
  Strings turns(static_cast<size_t>(count) * kEntries, std::string(15, ' '));
  for (std::string& rolls : turns) {
    for (char& die : rolls) die = static_cast<char>('1' + random() % 6);
  }
  const Recipe recipe = {.entry = "main.cpp",
                         .replace = {{"main.cpp", exerciseFile("referee/testdata/player.cpp")}}};
  Run run = runProgram(build(recipe), join(turns, "\n"));
  if (run.failure) throw *run.failure;

  std::istringstream choices(run.files["choices.txt"]);
  Games games;
  Position position;
  for (size_t turn = 0; turn < turns.size(); ++turn) {
    if (turn % kEntries == 0) position = {};
    games.meanScore += followTurn(turns[turn], choices, position, games);
  }
  games.meanScore /= count;
  return games;
}

std::string describeEntry(int entry) {
  static const Strings kNames = split(
      "ones,twos,threes,fours,fives,sixes,three of a kind,four of a kind,full house,small "
      "straight,large straight,YAHTZEE,chance",
      ',');
  return cat("entry ", entry, " (", kNames.at(entry - 1), ')');
}

std::string describeSituation(const Decision& decision) {
  Strings open;
  for (int entry = 1; entry <= kEntries; ++entry) {
    if (decision.position.isOpen(entry)) open.push_back(cat(entry));
  }
  const int upper = decision.position.upper;
  return cat("Dice: ", decision.dice, ". Rolls left: ", decision.rollsLeft,
             ". Open entries: ", join(open, " "), ". Upper points: ", upper,
             upper == kBonusFrom ? " or more." : ".");
}

}  // namespace parlor::bot

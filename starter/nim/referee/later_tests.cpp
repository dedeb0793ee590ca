// A first look at the tasks that grading tries much harder: saving, and the computer.
#include "starter/nim/referee/trials.h"

namespace nim {
namespace {

// A command cannot have been begun without a string that starts with its word.
const bool kTellsAttempts = parlor::tellAttemptsBy([](const std::string& task) {
  const std::map<std::string, std::string> commands = {
      {"players", "players"},       {"names", "name"},       {"piles", "piles"},
      {"beans", "beans"},           {"take_limits", "take"}, {"win_rule", "rule"},
      {"saved_rules", "saverules"}, {"saved_game", "save"},  {"computer", "computer"}};
  if (task == "picture") {
    return parlor::hasLiteralWith("*");
  }
  return !commands.contains(task) || parlor::hasLiteralWith('"' + commands.at(task));
});

// A later run of the program, which finds the files that `earlier` left.
Match startAfter(const Match& earlier) {
  Match later = start({}, {.files = earlier.dialogue.files()});
  later.position = earlier.position;
  later.preface = "An earlier run saved the file. This is the run that loads it:\n";
  return later;
}

TEST(saved_rules, BringsBackASettingInALaterRun) {
  const Strings settings = workingExamples();
  if (settings.empty()) {
    throw parlor::Failure(
        "Get one of the six settings to work first, so that there is a rule to save.");
  }
  for (const std::string& setting : settings) {
    if (setting != settings.front() && isFleeting(setting)) {
      continue;
    }
    Match first = start({setting});
    first.command("saverules mine.rules", "Saving changes nothing.");
    Match later = startAfter(first);
    later.command("loadrules mine.rules", "Loading rules starts a game under them.");
    later.checkSettings();
  }
  Match match = start();
  match.take();
  match.refuse("loadrules missing.txt", "There is no such file");
}

TEST(saved_game, CarriesOnInALaterRun) {
  Match first = start();
  first.take();
  first.command("save mine.game", "Saving changes nothing.");
  Match later = startAfter(first);
  later.command("load mine.game", "Loading brings back the board and the turn.");
  later.take();
}

// In the standard game C1 is a mistake that only these replies punish.
TEST(computer, AnswersAMoveAndPunishesAMistake) {
  Match match = start({"computer 2"});
  const Move move = match.smallMove();
  Board before = match.position.board;
  before[move.pile] -= move.beans;
  match.dialogue.type(moveName(move));
  const Board board = readBoard(match.dialogue.lines());
  if (beansOn(before) > 1 && (board.empty() || beansOn(board) >= beansOn(before))) {
    match.dialogue.fail("the computer to move, and the board to be shown");
  }
  const bool isStandard = before == Board{3, 4, 4} && habits().demands.exactMaximum &&
                          habits().fairEnding && habits().lastBeanWins == false;
  if (isStandard && board != Board{1, 4, 4} && board != Board{3, 3, 4} && board != Board{3, 4, 3}) {
    match.dialogue.fail("the computer to answer A2, B1 or C1",
                        "Those are the winning moves on 3, 4, 4 in the standard game.");
  }
}

}  // namespace
}  // namespace nim

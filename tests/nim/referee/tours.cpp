// The games that are played again with the sanitizers; see tools/suite/tours.h. Each types what the
// tests of its task type, as much as fits in one game, and does not look at the replies.
#include "tools/suite/tours.h"

#include <algorithm>

#include "tests/nim/referee/stores.h"

namespace parlor::nim {
namespace {

Dialogue afterTyping(const std::vector<Strings>& parts, const RunOptions& options = {}) {
  Dialogue dialogue = std::move(start({}, options).dialogue);
  for (const Strings& lines : parts) {
    for (const std::string& line : lines) {
      if (dialogue.waiting()) dialogue.type(line);
    }
  }
  return dialogue;
}

// The moves that empty a board, so many beans at a time.
Strings movesThatEmpty(const Board& board, int most = 2) {
  Strings moves;
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    for (int left = board[pile]; left > 0; left -= most)
      moves.push_back(moveName({pile, std::min(most, left)}));
  }
  return moves;
}

Strings thoseThatWork(Strings settings) {
  std::erase_if(settings, [](const std::string& it) { return !works({it}); });
  return settings;
}

// One game that a bean at a time ends, and one that the other player ends.
Dialogue wholeGame(bool swapped) {
  Board board = habits().board;
  Strings first;
  if (swapped && board.back() > 2) {
    first = {moveName({static_cast<int>(board.size()) - 1, 2})};
    board.back() -= 2;
  }
  return afterTyping({first, movesThatEmpty(board, 1)});
}

Dialogue illegalMoves() {
  const Board& board = habits().board;
  Strings lines = {pileName(std::ssize(board)) + "1", "Z1", "A0", "A4", "A12"};
  if (habits().refusesWords) lines.emplace_back("A-1");
  return afterTyping({lines, movesThatEmpty({board[0]}), {"A1"}});
}

Dialogue badInput() {
  Strings lines = {"banana", "?!", "%s%s%s%n", "\u00c4pfel", "", "   ", std::string(3000, 'z')};
  if (habits().checksPiles) append(lines, {"@1", "[1"});
  if (habits().checksCounts)
    append(lines, {"A99999999999999999999", "A4294967297", "A" + std::string(400, '9')});
  append(lines, {"A", "2"});
  for (const Feature& feature : features()) {
    if (passes([&] { refusesBadValues(feature); })) append(lines, feature.nonsense);
  }
  Dialogue dialogue = afterTyping({lines, {"save", "load", "saverules", "loadrules"}});
  dialogue.endInput();
  return dialogue;
}

// The bad values, the good ones, and then a whole game on the board that follows.
Tour tourOfSetting(const std::string& task, const std::function<Strings()>& settings,
                   const Board& board, int most = 2) {
  const auto play = [=] {
    dependOnSettings({featureFor(task).examples.front()});
    return afterTyping({featureFor(task).badValues, settings(), movesThatEmpty(board, most)});
  };
  return {task, play};
}

Strings longestNames() {
  Strings lines = {cat("name 1 ", kLongestName), cat("name 2 ", kLongestName)};
  if (works({"players 9"})) append(lines, {"players 9", cat("name 9 ", kLongestName)});
  return lines;
}

Strings mostPiles() {
  Strings lines = {"piles 1", "piles 9"};
  if (habits().checksPiles) lines.emplace_back("J1");
  return lines;
}

Strings biggestPiles() {
  Strings lines;
  for (int pile = 0; pile < std::ssize(habits().board); ++pile)
    lines.push_back(cat("beans ", pileName(pile), " 20"));
  return lines;
}

Dialogue savingAndLoading(const Store& store) {
  expectItWorksAtAll(store);
  const Strings settings =
      thoseThatWork({"players 9", cat("name 1 ", kLongestName), "piles 9", "beans A 20"});
  Strings lines = {"A1",
                   cat(store.save, " first.sav"),
                   cat(store.load, " first.sav"),
                   "A1",
                   cat(store.save, " no/such/folder/first.sav"),
                   cat(store.load, " missing.txt")};
  for (const auto& [file, text] : unrelatedFiles()) lines.push_back(cat(store.load, ' ', file));
  return afterTyping({settings, lines, {"A1"}}, {.files = unrelatedFiles()});
}

Tour tourOfComputer(const Strings& settings, const Strings& seats, const Board& board) {
  const auto play = [=] {
    dependOnCountChecks();  // Some of these moves find their pile empty.
    dependOnSettings(settings);
    return afterTyping({settings, seats, movesThatEmpty(board, 1)});
  };
  return {"computer", play};
}

// A line that several tours reach costs the first. Bad input comes after the commands that it
// spoils.
std::vector<Tour> allTours() {
  const Board& board = habits().board;
  const auto just = [](const Strings& lines) { return [lines] { return lines; }; };
  Board big = board;
  big[0] = 14;
  return {
      {"basic_game", [] { return wholeGame(false); }},
      {"basic_game", [] { return wholeGame(true); }},
      {"legal_moves", illegalMoves},
      tourOfSetting("players", just({"players 9"}), board, 1),
      tourOfSetting("names", longestNames, board, 1),
      tourOfSetting("piles", mostPiles, {3, 4, 5, 6, 7, 8, 9, 10, 11}),
      tourOfSetting("beans", biggestPiles, Board(board.size(), 20)),
      tourOfSetting("take_limits", just({"take 1 20", "take 3 4", "A2"}), board, 3),
      tourOfSetting("win_rule", just({otherRule()}), board, 1),
      {"flexible_input", [] { return afterTyping({{"a1", "B 1", "1A"}}); }},
      {"saved_rules", [] { return savingAndLoading(kRules); }},
      {"saved_game", [] { return savingAndLoading(kGame); }},
      {"bad_input", badInput},
      tourOfComputer({}, {"computer 0", "computer 99", "computer 2"}, board),
      tourOfComputer({"piles 5"}, {"computer 1"}, {3, 4, 5, 6, 7}),
      tourOfComputer({"beans A 14", otherRule()}, {"computer 1"}, big),
  };
}

const bool kTakesTours = takeTours(allTours);

}  // namespace
}  // namespace parlor::nim

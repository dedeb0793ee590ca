#include "starter/nim/referee/match.h"

#include <algorithm>
#include <numeric>

namespace nim {
namespace {

using parlor::cat;
using parlor::contains;

constexpr int kBeansInFirstPile = 3;

// Whether `shown` is `board`, but for lines that only look like further, empty piles.
bool isBoard(Board shown, const Board& board) {
  while (shown.size() > board.size() && shown.back() == 0) {
    shown.pop_back();
  }
  return shown == board;
}

std::string playerName(const Position& position, int player) {
  const auto named = position.names.find(player);
  return named == position.names.end() ? cat("Player ", player) : named->second;
}

// Changes the position as a good setting should, and says in words what that is.
std::string applySetting(const std::string& setting, Position& position) {
  const parlor::Strings words = parlor::splitWords(setting);
  const auto number = [&](int i) { return static_cast<int>(*parlor::parseInteger(words.at(i))); };
  if (words[0] == "players") {
    position.players = number(1);
    return cat(position.players, " players take turns");
  }
  if (words[0] == "name") {
    position.names[number(1)] = parlor::join({words.begin() + 2, words.end()}, " ");
    return cat("player ", number(1), " goes by the whole of that name");
  }
  if (words[0] == "piles") {
    position.start.resize(number(1));
    std::iota(position.start.begin(), position.start.end(), kBeansInFirstPile);
    return "the piles hold 3, 4, 5 and so on";
  }
  if (words[0] == "beans") {
    position.start.at(words[1][0] - 'A') = number(2);
    return cat("pile ", words[1], " starts with ", number(2));
  }
  if (words[0] == "take") {
    position.minTake = number(1);
    position.maxTake = number(2);
    return cat("a move takes ", number(1), " to ", number(2), " beans");
  }
  if (words[0] == "rule") {
    position.lastBeanWins = words[1] == "normal";
    return *position.lastBeanWins ? "the last bean wins" : "the last bean loses";
  }
  return "that seat is the computer's";
}

}  // namespace

std::string pileName(int pile) { return {static_cast<char>('A' + pile)}; }

std::string moveName(Move move) { return cat(pileName(move.pile), move.beans); }

std::string describe(const Board& board) {
  parlor::Strings piles;
  for (int pile = 0; pile < std::ssize(board); ++pile) {
    piles.push_back(cat(pileName(pile), ": ", board[pile]));
  }
  return parlor::join(piles, ", ");
}

int beansOn(const Board& board) { return std::accumulate(board.begin(), board.end(), 0); }

void blameBasicGame() {
  parlor::excuse("A fault that costs `basic_game` hides part of a feature.");
}

// The last board of the reply, unless that is an example which the opening showed too.
Board Match::shownBoard() const {
  std::vector<Board> boards = readBoards(dialogue.lines());
  while (boards.size() > 1 && !isBoard(boards.back(), position.board) &&
         std::ranges::count(examples_, boards.back()) > 0) {
    boards.pop_back();
  }
  if (boards.size() == 1 && boards[0] != position.start && !isBoard(boards[0], position.board) &&
      std::ranges::count(examples_, boards[0]) > 0) {
    return {};
  }
  return boards.empty() ? Board() : boards.back();
}

int Match::biggestPile() const {
  const Board& board = position.board;
  return static_cast<int>(std::max_element(board.begin(), board.end()) - board.begin());
}

Move Match::smallMove() const {
  return {biggestPile(), std::min(position.minTake, position.board[biggestPile()])};
}

void Match::take(Move move, const std::string& typed) {
  if (move.beans < 1 || move.beans > position.board.at(move.pile)) {
    fail("a board with enough beans to try this on", "Start with piles of 3, 4 and 5.");
  }
  const std::string line = typed.empty() ? moveName(move) : typed;
  dialogue.type(line);
  const Board before = position.board;
  position.board[move.pile] -= move.beans;
  if (beansOn(position.board) == 0) {
    return;
  }
  expectMoveMade(move, line, before);
  position.turn = position.turn % position.players + 1;
  followTurn();
  if (demands_.turns) {
    expectTurn(cat("With ", position.players, " players, is the right one asked after a move?"));
  }
  usualLines_ = dialogue.lines();
  movePrompts_.push_back(prompt_);
}

void Match::expectMoveMade(Move move, const std::string& line, const Board& before) const {
  const Board shown = shownBoard();
  if (isBoard(shown, position.board) && dialogue.waiting()) return;
  const bool hasEmptyPile = std::ranges::count(position.board, 0) > 0;
  if ((move.beans > 1 && !demands_.severalBeans) || (hasEmptyPile && !demands_.emptyPiles)) {
    blameBasicGame();
  }
  const char* const why = move.beans < position.minTake
                              ? "a pile below the minimum may be taken whole"
                              : "that is a legal move";
  const char* const advice = shown == before
                                 ? "Was it refused, or made on a copy of the board (a missing &)?"
                                 : "If it was not refused, show the board after every move.";
  expectBoard(cat(line, " takes ", parlor::counted(move.beans, "bean"), " from pile ",
                  pileName(move.pile), ": ", why, ". ", advice));
}

void Match::refuse(const std::string& line, const std::string& why) {
  dialogue.type(line);
  const std::string hint =
      why + ", so it must be refused: print a message, change nothing, and ask the same player.";
  expectSameBoard(hint);
  followTurn();
  for (int player = 1; !demands_.samePlayerOnRefusal && player <= position.players; ++player) {
    position.turn = asks(position.turn) || !asks(player) ? position.turn : player;
  }
  if (demands_.turns) {
    expectTurn(hint);
  }
  const Lines lines = dialogue.lines();
  const bool silent = std::all_of(lines.begin(), lines.end(), [&](const std::string& printed) {
    return contains(usualLines_, printed);
  });
  if (silent && demands_.messageOnRefusal && !line.empty()) {
    fail("a message that says what was wrong", hint);
  }
}

void Match::set(const std::string& setting) {
  const std::string effect = applySetting(setting, position);
  position.board = position.start;
  position.turn = 1;
  const std::string hint = cat("After \"", setting, "\", ", effect,
                               ". The game starts again with player 1, and other settings stay.");
  command(setting, hint);
  if (shownBoard().empty() && doubt.empty()) {
    doubt = cat("No board followed \"", setting, "\". Was it refused? ", hint);
  }
  settings_.push_back(parlor::quote(setting));
}

void Match::command(const std::string& line, const std::string& hint) {
  dialogue.type(line);
  if (shownBoard().size() > 1) {
    expectBoard(hint);
  }
  expectSameBoard(hint);
  followTurn();
  if (demands_.turns) {
    expectTurn(hint);
  }
}

void Match::checkSettings() {
  checkLimits();
  for (int moves = 0; moves < position.players; ++moves) {
    if (demands_.turns || position.players != 2 || !position.names.empty()) {
      expectTurn("Is each player asked in order, by name if they have one?");
    }
    const bool stuck = smallMove().beans < position.minTake && !demands_.smallPiles;
    if (stuck || smallMove().beans == beansOn(position.board)) {
      break;
    }
    take();
  }
  const bool canFinish = demands_.ending && (position.minTake == 1 || demands_.smallPiles);
  if (position.lastBeanWins && canFinish && finish() != *position.lastBeanWins) {
    if (!demands_.turns) blameBasicGame();
    const std::string outcome = *position.lastBeanWins ? "wins" : "loses";
    fail(cat("that ", playerName(position, position.turn), " ", outcome),
         cat("Under this rule, whoever takes the last bean ", outcome, "."));
  }
}

void Match::checkLimits() {
  const int pile = biggestPile();
  const int beans = position.board[pile];
  const int least = position.minTake;
  if (least > 1 && beans >= least) {
    refuse(moveName({pile, demands_.exactMinimum ? least - 1 : 1}),
           cat("That is below the minimum of ", least));
  }
  if (position.maxTake && demands_.exactMaximum) {
    const int most = *position.maxTake;
    if (beans > most) {
      refuse(moveName({pile, most + 1}), cat("That is above the maximum of ", most));
    }
    if (beans >= most && beansOn(position.board) > most) {
      take({pile, most});
    }
  }
}

bool Match::finish() {
  while (beansOn(position.board) > 0) {
    take();
  }
  const int last = position.turn;
  std::vector<Verdict> verdicts = readVerdicts(dialogue.lines(), position.names);
  const bool namesSomeone = !verdicts.empty();
  if (position.players > 2) {
    std::erase_if(verdicts, [&](const Verdict& verdict) { return verdict.player != last; });
  }
  const auto tookAndWon = [&](const Verdict& verdict) {
    return (verdict.player == last) == verdict.wins;
  };
  const auto isSound = [&](const Verdict& verdict) {
    return verdict.player >= 1 && verdict.player <= position.players &&
           tookAndWon(verdict) == tookAndWon(verdicts.front());
  };
  if (verdicts.empty() || !std::all_of(verdicts.begin(), verdicts.end(), isSound)) {
    if (namesSomeone && !demands_.turns) blameBasicGame();
    const std::string name = playerName(position, last);
    const parlor::Failure unclear =
        failure(cat("one ending, such as \"", name, " wins\" or \"", name, " loses\""),
                cat(name, " has just taken the last bean."));
    if (!std::all_of(verdicts.begin(), verdicts.end(), isSound) && verdicts.size() > 1) {
      parlor::cannotJudge(unclear);  // One of them may be a remark.
    }
    throw parlor::Failure(unclear);
  }
  expectNoMoreMoves();
  return tookAndWon(verdicts.front());
}

// The program may end, offer another game or begin one, but not carry on with this one.
void Match::expectNoMoreMoves() const {
  const Lines lines = dialogue.lines();
  if (dialogue.waiting() && readBoard(lines).empty() &&
      contains(movePrompts_, readPrompt(lines, position.names))) {
    fail("the game to stop asking for moves", "The last bean has been taken.");
  }
}

void Match::expectBoard(const std::string& hint) const {
  const Board shown = shownBoard();
  if (!isBoard(shown, position.board)) {
    fail(cat("the board ", describe(position.board),
             shown.empty() ? ", but found none"
                           : cat(", but read ", describe(shown), " in its last reply")),
         hint);
  }
  if (!dialogue.waiting()) {
    fail("to be asked for the next move", "There are still beans on the board.");
  }
}

// The board need not be shown again, and a message may look like a part of it.
void Match::expectSameBoard(const std::string& hint) const {
  if (!dialogue.waiting()) {
    fail("the game to go on", hint);
  }
  if (shownBoard().size() >= position.board.size()) {
    expectBoard(hint);
  }
}

void Match::expectTurn(const std::string& hint) const {
  if (!asks(position.turn)) {
    if (!demands_.turns) blameBasicGame();
    fail(cat("\"", playerName(position, position.turn),
             "\" to be asked, in the last line that names a player"),
         hint);
  }
}

// A long replay leaves out its middle, where some of the settings may be.
parlor::Failure Match::failure(const std::string& expected, const std::string& hint) const {
  const std::string reminder =
      settings_.empty() ? "" : cat(" (Earlier we typed ", parlor::join(settings_, ", "), ".)");
  const parlor::Failure plain =
      dialogue.failure(expected, (doubt.empty() ? hint : doubt) + reminder);
  return parlor::Failure(preface + plain.message(), plain.verdict());
}

void Match::fail(const std::string& expected, const std::string& hint) const {
  throw failure(expected, hint);
}

bool Match::asks(int player) const {
  const std::vector<Mention> mentions = readMentions(prompt_, position.names);
  return std::any_of(mentions.begin(), mentions.end(), [&](const Mention& mention) {
    return mention.player == player && (mention.byName || !position.names.contains(player));
  });
}

void Match::followTurn() {
  const std::string prompt = readPrompt(dialogue.lines(), position.names);
  prompt_ = prompt.empty() ? prompt_ : prompt;
}

}  // namespace nim

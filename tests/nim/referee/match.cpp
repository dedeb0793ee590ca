#include "tests/nim/referee/match.h"

#include <algorithm>
#include <numeric>

namespace parlor::nim {
namespace {

constexpr int kBeansInFirstPile = 3;

// Changes the position as a good setting should, and says in words what that is.
std::string applySetting(const std::string& setting, Position& position) {
  const Strings words = splitWords(setting);
  const auto number = [&](int i) { return static_cast<int>(*parseInteger(words.at(i))); };
  if (words[0] == "players") {
    position.players = number(1);
    return cat(position.players, " players take turns");
  }
  if (words[0] == "name") {
    position.names[number(1)] = join({words.begin() + 2, words.end()}, " ");
    return cat("the game calls player ", number(1), " by that whole name");
  }
  if (words[0] == "piles") {
    position.start.resize(number(1));
    std::iota(position.start.begin(), position.start.end(), kBeansInFirstPile);
    return "the piles have 3, 4, 5, ... beans";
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
  return "the computer plays for that player";
}

}  // namespace

std::string pileName(int pile) { return {static_cast<char>('A' + pile)}; }

std::string moveName(Move move) { return cat(pileName(move.pile), move.beans); }

std::string describe(const Board& board) {
  Strings piles;
  for (int pile = 0; pile < std::ssize(board); ++pile)
    piles.push_back(cat(pileName(pile), ": ", board[pile]));
  return join(piles, ", ");
}

std::string playerName(const Position& position, int player) {
  const auto named = position.names.find(player);
  return named == position.names.end() ? cat("Player ", player) : named->second;
}

int beansOn(const Board& board) { return std::accumulate(board.begin(), board.end(), 0); }

void blameBasicGame() {
  excuse("A bug makes `basic_game` fail. Until you fix it, we cannot test part of a feature.");
}

int Match::biggestPile() const {
  const Board& board = position.board;
  return static_cast<int>(std::ranges::max_element(board) - board.begin());
}

Move Match::smallMove() const {
  return {biggestPile(), std::min(position.minTake, position.board[biggestPile()])};
}

void Match::take(Move move, const std::string& typed) {
  if (move.beans < 1 || move.beans > position.board.at(move.pile))
    fail("a board with enough beans for this test", "Start with piles of 3, 4 and 5.");
  const std::string line = typed.empty() ? moveName(move) : typed;
  dialogue.type(line);
  const Board before = position.board;
  position.board[move.pile] -= move.beans;
  if (beansOn(position.board) == 0) return;
  usualLines_ = dialogue.lines();
  expectMoveMade(move, line, before, followBoard());
  position.turn = position.turn % position.players + 1;
  followTurn();
  if (demands_.turns) {
    expectTurn(
        cat("With ", position.players, " players, do you ask the right player after a move?"));
  }
  movePrompts_.push_back(prompt());
}

void Match::expectMoveMade(Move move, const std::string& line, const Board& before,
                           const Board& shown) const {
  if (isBoard(shown, position.board) && dialogue.waiting()) return;
  const bool hasEmptyPile = std::ranges::count(position.board, 0) > 0;
  if ((move.beans > 1 && !demands_.severalBeans) || (hasEmptyPile && !demands_.emptyPiles))
    blameBasicGame();
  const char* const why = move.beans < position.minTake
                              ? "a player may take all of a pile that is below the minimum"
                              : "that is a legal move";
  const char* const advice =
      shown == before ? "Did you refuse it? Or did you change a copy of the board (is a & missing)?"
                      : "Show the board after every move that you accept.";
  expectBoard(shown, cat(line, " takes ", counted(move.beans, "bean"), " from pile ",
                         pileName(move.pile), ": ", why, ". ", advice));
}

void Match::refuse(const std::string& line, const std::string& why) {
  dialogue.type(line);
  const std::string hint =
      why + ". Refuse it: print a message, change nothing, and ask the same player again.";
  const Lines lines = dialogue.lines();
  expectSameBoard(followBoard(), hint);
  followTurn();
  for (int player = 1; !demands_.samePlayerOnRefusal && player <= position.players; ++player)
    position.turn = asks(position.turn) || !asks(player) ? position.turn : player;
  if (demands_.turns) expectTurn(hint);
  const bool silent = std::ranges::all_of(
      lines, [&](const std::string& printed) { return contains(usualLines_, printed); });
  if (silent && demands_.messageOnRefusal && !line.empty())
    fail("a message that says what was wrong", hint);
}

void Match::set(const std::string& setting) {
  const std::string effect = applySetting(setting, position);
  position.board = position.start;
  position.turn = 1;
  const std::string hint =
      cat("After \"", setting, "\", ", effect,
          ". The game starts again with player 1. The other settings stay the same.");
  const Board shown = command(setting, hint);
  if (shown.empty() && doubt.empty())
    doubt = cat("We saw no board after \"", setting, "\". Did you refuse it? ", hint);
  settings_.push_back(quote(setting));
}

Board Match::command(const std::string& line, const std::string& hint) {
  dialogue.type(line);
  const Board shown = followBoard();
  expectSameBoard(shown, hint);
  // A board that has not changed need not be shown, so a shorter one may be an example.
  if (shown.size() > 1 && drawn_.board != position.board) expectBoard(shown, hint);
  followTurn();
  if (demands_.turns) expectTurn(hint);
  return shown;
}

void Match::checkSettings() {
  checkLimits();
  for (int moves = 0; moves < position.players; ++moves) {
    if (demands_.turns || position.players != 2 || !position.names.empty())
      expectTurn("Do you ask the players in order? If a player has a name, use it.");
    const bool stuck = smallMove().beans < position.minTake && !demands_.smallPiles;
    if (stuck || smallMove().beans == beansOn(position.board)) break;
    take();
  }
  const bool canFinish = demands_.ending && (position.minTake == 1 || demands_.smallPiles);
  if (position.lastBeanWins && canFinish && finish() != *position.lastBeanWins) {
    if (!demands_.turns) blameBasicGame();
    const std::string outcome = *position.lastBeanWins ? "wins" : "loses";
    const auto fits = [&](const Verdict& verdict) {
      return verdict.sureness != Sureness::kNumbered &&
             ((verdict.player == position.turn) == verdict.wins) == *position.lastBeanWins &&
             (position.players == 2 || verdict.player == position.turn);
    };
    failUnless(std::ranges::any_of(verdicts(position.names), fits),
               failure(cat("that ", playerName(position, position.turn), " ", outcome),
                       cat("With this rule, the player who takes the last bean ", outcome, ".")));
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
    if (beans > most)
      refuse(moveName({pile, most + 1}), cat("That is above the maximum of ", most));
    if (beans >= most && beansOn(position.board) > most) take({pile, most});
  }
}

bool Match::finish() {
  while (beansOn(position.board) > 0) take();
  const int last = position.turn;
  std::vector<Verdict> said = verdicts(position.names);
  const bool namesSomeone = !said.empty();
  const bool saidEarlierToo = readVerdicts(dialogue.lines(), position.names).size() > said.size();
  const bool hasRemarks = surest(said).size() < said.size();
  said = surest(said);
  if (position.players > 2)
    std::erase_if(said, [&](const Verdict& verdict) { return verdict.player != last; });
  const auto tookAndWon = [&](const Verdict& verdict) {
    return (verdict.player == last) == verdict.wins;
  };
  const auto isSound = [&](const Verdict& verdict) {
    return verdict.player >= 1 && verdict.player <= position.players &&
           tookAndWon(verdict) == tookAndWon(said.front());
  };
  if (said.empty() || !std::ranges::all_of(said, isSound)) {
    if (namesSomeone && !demands_.turns) blameBasicGame();
    const std::string name = playerName(position, last);
    const Failure unclear =
        failure(cat("one result, like \"", name, " wins\" or \"", name, " loses\""),
                cat(name, " took the last bean."));
    failUnless(said.size() > 1 || hasRemarks || saidEarlierToo, unclear);
  }
  expectNoMoreMoves();
  return tookAndWon(said.front());
}

// A long replay leaves out its middle, where some of the settings may be.
Failure Match::failure(const std::string& expected, const std::string& hint) const {
  const std::string reminder =
      settings_.empty() ? "" : cat(" (Earlier we typed ", join(settings_, ", "), ".)");
  const Failure plain = dialogue.failure(expected, (doubt.empty() ? hint : doubt) + reminder);
  return Failure(preface + plain.message(), plain.verdict());
}

void Match::fail(const std::string& expected, const std::string& hint) const {
  throw failure(expected, hint);
}

}  // namespace parlor::nim

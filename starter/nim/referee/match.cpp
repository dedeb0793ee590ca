#include "starter/nim/referee/match.h"

#include <algorithm>
#include <numeric>

namespace nim {
namespace {

using parlor::cat;
using parlor::contains;

constexpr int kMostEnters = 20;
constexpr int kMostBeans = 1000;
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

bool ranAway(const parlor::Dialogue& dialogue) {
  return dialogue.brokeDown() && dialogue.outcome().kind != parlor::Outcome::Kind::kCrashed;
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

Match::Match(const Launch& launch, Demands demands)
    : Match(launch(), entersToBegin(launch), demands) {}

Match::Match(parlor::Dialogue started, int enters, Demands demands)
    : dialogue(std::move(started)), demands_(demands) {
  Board& board = position.board;
  for (int pressed = 0; pressed <= kMostEnters; ++pressed) {
    const Lines lines = dialogue.lines();
    board = readBoard(lines).empty() ? board : readBoard(lines);
    followTurn();
    if (!dialogue.waiting() || (pressed >= enters && !board.empty())) {
      break;
    }
    dialogue.type("");
  }
  while (!board.empty() && board.back() == 0) {
    board.pop_back();
  }
  const bool playable = !board.empty() && beansOn(board) <= kMostBeans &&
                        *std::min_element(board.begin(), board.end()) >= 0;
  if (!playable || !dialogue.waiting()) {
    fail("a board, with piles such as \"A: 3\", and then to be asked for a move",
         "Each pile needs its letter, a colon and its count. If your game opens with "
         "questions, pressing Enter at each must lead to the game.");
  }
  position.start = board;
  position.turn = asks(2) && !asks(1) ? 2 : 1;
}

// An opening may show an example board before it asks its questions, so the only sure sign that the
// game has begun is that a move works. One process only ever tests one program.
int Match::entersToBegin(const Launch& launch) {
  static const int enters = [&] {
    for (int tried = 0; tried <= kMostEnters; ++tried) {
      std::optional<Match> match;
      try {
        match = Match(launch(), tried, {.turns = false});
        match->take();
        return tried;
      } catch (const parlor::Failure&) {
        if (!match || ranAway(match->dialogue)) {
          break;
        }
      }
    }
    return 0;
  }();
  return enters;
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
  position.board[move.pile] -= move.beans;
  if (beansOn(position.board) == 0) {
    return;
  }
  const std::string why = move.beans < position.minTake
                              ? "a pile below the minimum may be taken whole"
                              : "that is a legal move";
  expectBoard(cat(line, " takes ", parlor::counted(move.beans, "bean"), " from pile ",
                  pileName(move.pile), ": ", why, ". Show the board after every move."));
  position.turn = position.turn % position.players + 1;
  followTurn();
  if (demands_.turns) {
    expectTurn(cat("With ", position.players, " players, is the right one asked after a move?"));
  }
  usualLines_ = dialogue.lines();
  movePrompts_.push_back(prompt_);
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
  command(setting, cat("After \"", setting, "\", ", effect,
                       ". The game starts again with player 1, and other settings stay."));
  settings_.push_back(parlor::quote(setting));
}

void Match::command(const std::string& line, const std::string& hint) {
  dialogue.type(line);
  if (readBoard(dialogue.lines()).size() > 1) {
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
  const bool canFinish = position.minTake == 1 || demands_.smallPiles;
  if (position.lastBeanWins && canFinish && finish() != *position.lastBeanWins) {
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
    const std::string name = playerName(position, last);
    fail(cat("one ending, such as \"", name, " wins\" or \"", name, " loses\""),
         cat(name, " has just taken the last bean."));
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
  const Board shown = readBoard(dialogue.lines());
  if (!isBoard(shown, position.board)) {
    fail(cat("the board ", describe(position.board),
             shown.empty() ? "" : ", but read " + describe(shown)),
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
  if (readBoard(dialogue.lines()).size() >= position.board.size()) {
    expectBoard(hint);
  }
}

void Match::expectTurn(const std::string& hint) const {
  if (!asks(position.turn)) {
    fail(cat("\"", playerName(position, position.turn),
             "\" to be asked, in the last line that names a player"),
         hint);
  }
}

// A long replay leaves out its first steps, which is where the settings are.
void Match::fail(const std::string& expected, const std::string& hint) const {
  dialogue.fail(expected, settings_.empty() ? hint
                                            : cat(hint, " (Earlier we typed ",
                                                  parlor::join(settings_, ", "), ".)"));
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

#include "tests/nim/referee/opponent.h"

#include <algorithm>

namespace parlor::nim {
namespace {

bool announcesAnEnding(const Match& match) {
  const std::string reply = lowerCase(match.dialogue.reply());
  return contains(reply, "wins") || contains(reply, "loses");
}

// No whole game can be followed, but a program without a computer must not gain by that.
[[noreturn]] void excuseIfItMoves() {
  Match match = start();
  match.dialogue.type("computer 1");
  for (const Board& board : match.boardsShown()) {
    const Board& before = match.position.board;
    if (board.size() >= before.size() && beansOn(board) < beansOn(before)) blameBasicGame();
  }
  match.fail("a move by the computer, and then the board",
             "The computer must move without waiting for input.");
}

}  // namespace

std::optional<Move> moveBetween(const Board& before, Board after) {
  after.resize(before.size(), -1);
  const auto pile =
      std::mismatch(before.begin(), before.end(), after.begin()).first - before.begin();
  if (pile == std::ssize(before) || after[pile] < 0 || after[pile] > before[pile] ||
      !std::equal(before.begin() + pile + 1, before.end(), after.begin() + pile + 1)) {
    return std::nullopt;
  }
  return Move{static_cast<int>(pile), before[pile] - after[pile]};
}

std::optional<Move> moveShown(const Match& match, const Board& before) {
  std::optional<Move> last;
  for (const Board& board : match.boardsShown()) {
    if (const std::optional<Move> move = moveBetween(before, board)) last = move;
  }
  return last;
}

void dependOnAGameWith(const Strings& settings) {
  dependOn(playsPlainly(), "moves and turns to work (see basic_game)");
  dependOnCountChecks();
  dependOnSettings(settings);
  for (const std::string& setting : settings) dependOnLasting(setting);
  dependOn(passes([&] { start(settings).finish(); }), "a game with these settings to end");
}

Opponent::Opponent(Strings settings, IsLost isLost, int limit)
    : settings_(std::move(settings)), isLost_(std::move(isLost)), limit_(limit) {}

void Opponent::playGames(int most) {
  for (int game = 1, stale = 0; game <= most && stale < 8; ++game)
    stale = play(game % 4 == 2 ? 1 : 2, game) ? 0 : stale + 1;
}

bool Opponent::play(int seat, int seed, const Strings& laterSettings) {
  if (!playsPlainly()) excuseIfItMoves();
  const size_t known = seen_.size();
  Match match = start(settings_, {.seed = seed});
  Position& position = match.position;
  match.dialogue.type(cat("computer ", seat));
  for (const std::string& setting : laterSettings) match.set(setting);
  limit_ = position.maxTake.value_or(limit_);
  lastBeanWins_ = position.lastBeanWins.value_or(habits().lastBeanWins.value_or(false));
  while (beansOn(position.board) > 0) {
    position.turn == seat ? judgeReply(match) : move(match);
    if (beansOn(position.board) > 0) position.turn = position.turn % position.players + 1;
  }
  judgeEnding(match, seat);
  return seen_.size() > known;
}

bool Opponent::canWin(const Position& position, const Board& board) const {
  return isLost_ && position.players == 2 && position.minTake == 1 &&
         !isLost_(board, limit_, lastBeanWins_);
}

// Plays for a person, if possible into a position that the computer has not had.
void Opponent::move(Match& match) {
  Position& position = match.position;
  match.followTurn();
  if (habits().demands.turns) match.expectTurn("The computer moves for only one player.");
  const int most = habits().demands.exactMaximum ? limit_ : std::max(2, position.minTake);
  std::vector<Move> all;
  std::vector<Move> fresh;
  for (int pile = 0; pile < std::ssize(position.board); ++pile) {
    const int held = position.board[pile];
    for (int beans = std::clamp(held, 1, position.minTake); beans <= std::min(most, held);
         ++beans) {
      Board next = position.board;
      next[pile] -= beans;
      all.push_back({pile, beans});
      if (canWin(position, next) && !seen_.contains(next)) fresh.push_back({pile, beans});
    }
  }
  const std::vector<Move>& choices = fresh.empty() ? all : fresh;
  const Move chosen = choices[chance_() % choices.size()];
  match.dialogue.type(moveName(chosen));
  position.board[chosen.pile] -= chosen.beans;
}

void Opponent::judgeReply(Match& match) {
  Position& position = match.position;
  const Board before = position.board;
  seen_.insert(before);
  std::optional<Move> move = moveShown(match, before);
  if (!move && announcesAnEnding(match)) move = moveBetween(before, Board(before.size(), 0));
  const bool tooMany = move && move->beans > limit_ && habits().demands.exactMaximum;
  const bool tooFew =
      move && move->beans < position.minTake && before[move->pile] >= position.minTake;
  if (!move || tooMany || tooFew) {
    match.fail(
        cat("the computer to make one legal move on ", describe(before), ", and then the board"),
        "The computer must move without waiting for input.");
  }
  position.board[move->pile] -= move->beans;
  if (canWin(position, before) && canWin(position, position.board)) {
    match.fail(
        cat("a winning move on ", describe(before), ", but ", moveName(*move), " lets us win"),
        cat("Here a move takes 1 to ", limit_, ", and the last bean ",
            lastBeanWins_ ? "wins." : "loses."));
  }
}

// The computer may go by a name of its own, so only verdicts that can be read are judged.
void Opponent::judgeEnding(const Match& match, int seat) const {
  if (!habits().fairEnding || match.position.players > 2) return;
  Names names = match.position.names;
  names[seat] = "computer";
  const auto fits = [&](const Verdict& verdict) {
    return ((verdict.player == match.position.turn) == verdict.wins) == lastBeanWins_;
  };
  const std::vector<Verdict> verdicts = match.verdicts(names);
  if (announcesAnEnding(match) && std::ranges::all_of(surest(verdicts), fits)) return;
  match.failUnless(
      std::ranges::any_of(verdicts, fits),
      match.failure(cat("that player ", match.position.turn, ", who took the last bean, ",
                        lastBeanWins_ ? "wins" : "loses"),
                    "The game ends in the same way as a game between two people."));
}

}  // namespace parlor::nim

// The computer player. The test plays the other seats, steers towards positions that the computer
// has not yet been shown, and judges each reply by the board that follows it.
#include <algorithm>
#include <random>
#include <set>

#include "starter/nim/referee/trials.h"

namespace nim {
namespace {

// Whether the player to move loses against perfect play, with two players who take 1 to `limit`.
bool isLost(const Board& board, int limit, bool lastBeanWins) {
  int nimSum = 0;
  bool small = true;
  for (const int beans : board) {
    nimSum ^= beans % (limit + 1);
    small &= beans % (limit + 1) <= 1;
  }
  return nimSum == (small && !lastBeanWins ? 1 : 0);
}

// The move that turns one board into the other, if there is one.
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

// Games against the computer under one list of settings.
class Opponent {
 public:
  // `limit` is the most that a move takes unless a setting says otherwise.
  Opponent(Strings settings, int limit) : settings_(std::move(settings)), limit_(limit) {}

  // Plays one game with the computer in `seat`, and gives whether it met a new position.
  bool play(int seat, int seed, const Strings& laterSettings = {}) {
    const size_t known = seen_.size();
    Match match = start(settings_, {.seed = seed});
    Position& position = match.position;
    limit_ = position.maxTake.value_or(limit_);
    lastBeanWins_ = position.lastBeanWins.value_or(habits().lastBeanWins.value_or(false));
    match.dialogue.type(cat("computer ", seat));
    for (const std::string& setting : laterSettings) {
      match.set(setting);
    }
    while (beansOn(position.board) > 0) {
      position.turn == seat ? judgeReply(match) : move(match);
      if (beansOn(position.board) > 0) {
        position.turn = position.turn % position.players + 1;
      }
    }
    judgeEnding(match, seat);
    return seen_.size() > known;
  }

 private:
  bool canWin(const Position& position, const Board& board) const {
    return position.players == 2 && position.minTake == 1 && !isLost(board, limit_, lastBeanWins_);
  }

  // Plays for a person, if possible into a position that the computer has not had.
  void move(Match& match) {
    Position& position = match.position;
    const std::string prompt = readPrompt(match.dialogue.lines(), position.names);
    const std::vector<Mention> asked = readMentions(prompt, position.names);
    if (habits().demands.turns && std::none_of(asked.begin(), asked.end(), [&](Mention mention) {
          return mention.player == position.turn;
        })) {
      match.fail(cat("player ", position.turn, " to be asked for a move"),
                 "Only the computer's seat moves by itself.");
    }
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
        if (canWin(position, next) && !seen_.contains(next)) {
          fresh.push_back({pile, beans});
        }
      }
    }
    const std::vector<Move>& choices = fresh.empty() ? all : fresh;
    const Move chosen = choices[chance_() % choices.size()];
    match.dialogue.type(moveName(chosen));
    position.board[chosen.pile] -= chosen.beans;
  }

  void judgeReply(Match& match) {
    Position& position = match.position;
    const Board before = position.board;
    seen_.insert(before);
    std::optional<Move> move = moveBetween(before, readBoard(match.dialogue.lines()));
    if (!move && announcesAnEnding(match)) {
      move = moveBetween(before, Board(before.size(), 0));
    }
    const bool tooMany = move && move->beans > limit_ && habits().demands.exactMaximum;
    const bool tooFew =
        move && move->beans < position.minTake && before[move->pile] >= position.minTake;
    if (!move || tooMany || tooFew) {
      match.fail(cat("the computer to make one legal move on ", describe(before),
                     ", and the board to be shown after it"),
                 "It must move without waiting for input.");
    }
    position.board[move->pile] -= move->beans;
    if (canWin(position, before) && canWin(position, position.board)) {
      match.fail(
          cat("a winning move on ", describe(before), ", but ", moveName(*move), " lets us win"),
          cat("Here a move takes 1 to ", limit_, ", and the last bean ",
              lastBeanWins_ ? "wins." : "loses."));
    }
  }

  static bool announcesAnEnding(const Match& match) {
    const std::string reply = parlor::lowerCase(match.dialogue.reply());
    return parlor::contains(reply, "wins") || parlor::contains(reply, "loses");
  }

  // The computer may go by a name of its own, so only verdicts that can be read are judged.
  void judgeEnding(const Match& match, int seat) const {
    if (!habits().fairEnding || match.position.players > 2) {
      return;
    }
    Names names = match.position.names;
    names[seat] = "computer";
    bool right = announcesAnEnding(match);
    for (const Verdict& verdict : readVerdicts(match.dialogue.lines(), names)) {
      right &= ((verdict.player == match.position.turn) == verdict.wins) == lastBeanWins_;
    }
    if (!right) {
      match.fail(cat("that player ", match.position.turn, ", who took the last bean, ",
                     lastBeanWins_ ? "wins" : "loses"),
                 "The ending is the same as between people.");
    }
  }

  Strings settings_;
  int limit_;
  bool lastBeanWins_ = false;
  std::set<Board> seen_;
  std::minstd_rand chance_;
};

// Plays in both seats, until games stop meeting new positions or `most` have been played.
void playGames(const Strings& settings, int most, int limit) {
  Opponent opponent(settings, limit);
  for (int game = 1, stale = 0; game <= most && stale < 8; ++game) {
    stale = opponent.play(game % 4 == 2 ? 1 : 2, game) ? 0 : stale + 1;
  }
}

// The limit that the computer plays to. A game whose limit for people is not 3 has paid for
// that in legal_moves, and its computer may be perfect at the game that it really plays.
int limitInForce() {
  static const int limit = [] {
    const Board& board = habits().board;
    for (int most = *std::max_element(board.begin(), board.end()); most > 1; --most) {
      if (!habits().demands.exactMaximum && passes([&] { playGames({}, 20, most); })) {
        return most;
      }
    }
    return kStandardLimit;
  }();
  return limit;
}

TEST(computer, NeverLetsAWonGameGo) { playGames({}, 50, limitInForce()); }

TEST(computer, PlaysPerfectlyUnderOtherSettings) {
  playGames({}, 1, limitInForce());
  const std::string& otherRule = features().back().examples.front();
  if (works({otherRule}) && !isFleeting(otherRule) && habits().fairEnding) {
    playGames({otherRule}, 30, limitInForce());
  }
  for (const Strings& settings : std::vector<Strings>{{"take 1 2"},
                                                      {"take 1 4"},
                                                      {"piles 5"},
                                                      {"beans A 14"},
                                                      {"take 1 2", otherRule},
                                                      {"beans A 14", "take 1 5"}}) {
    const bool lasting = std::none_of(settings.begin(), settings.end(), isFleeting);
    if (habits().checksCounts && habits().fairEnding && works(settings) && lasting &&
        passes([&] { start(settings).finish(); })) {
      playGames(settings, 6, kStandardLimit);
    }
  }
}

TEST(computer, MovesLegallyWhereNobodyKnowsTheBestMove) {
  playGames({}, 1, limitInForce());
  for (const std::string setting : {"players 3", "take 2 3"}) {
    if (habits().checksCounts && works({setting}) && !isFleeting(setting) &&
        passes([&] { start({setting}).finish(); })) {
      playGames({setting}, 6, kStandardLimit);
    }
  }
}

TEST(computer, KeepsItsSeat) {
  Match match = start();
  match.take();
  match.refuse("computer 99", "There is no player 99");
  match.take();
  Opponent({}, limitInForce()).play(2, 1);
  for (const Feature& feature : features()) {
    if (feature.task == "piles" && passes([&] { keepsOtherSettings(feature); })) {
      Opponent({}, limitInForce()).play(2, 1, {"piles 3"});
    }
  }
}

}  // namespace
}  // namespace nim

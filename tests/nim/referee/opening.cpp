// The part of Match that gets from the start of the program to its game.
#include <algorithm>

#include "tests/nim/referee/match.h"

namespace parlor::nim {
namespace {

constexpr int kMostEnters = 20;
constexpr int kMostRunaways = 3;
constexpr size_t kMostExamples = 12;
constexpr int kEnoughMoves = 6;  // To believe a reading of the opening.
constexpr int kMostBeans = 1000;

bool ranAway(const Dialogue& dialogue) {
  return dialogue.brokeDown() && dialogue.outcome().kind != Outcome::Kind::kCrashed;
}

// Adds the boards that a game can start with, each once, and keeps the likeliest last.
void addStarts(const Lines& reply, std::vector<Drawing>& starts) {
  for (Drawing drawing : readDrawings(reply)) {
    Board& board = drawing.board;
    while (board.back() == 0) board.pop_back();
    if (beansOn(board) > kMostBeans || std::ranges::min(board) < 0) continue;
    std::erase_if(starts, [&](const Drawing& start) { return start.board == board; });
    starts.push_back(drawing);
  }
}

}  // namespace

Match::Match(const Launch& launch, Demands demands)
    : Match(launch(), findOpening(launch), demands) {}

Match::Match(Dialogue started, Opening opening, Demands demands)
    : dialogue(std::move(started)), demands_(demands), isTrial_(opening.isTrial) {
  std::vector<Drawing> starts;
  for (int pressed = 0; pressed <= kMostEnters; ++pressed) {
    addStarts(dialogue.lines(), starts);
    followTurn();
    if (!dialogue.waiting() || (pressed >= opening.enters && !starts.empty())) break;
    dialogue.type("");
  }
  openingBoards_ = starts.size();
  if (opening.boardsBack >= starts.size() || !dialogue.waiting()) {
    fail("a board with piles like \"A: 3\", and then a question for a move",
         "Each pile needs its letter, a colon and its beans. If your game starts with questions, "
         "pressing Enter at each must lead to the game.");
  }
  drawn_ = starts[starts.size() - 1 - opening.boardsBack];
  drawn_.look = opening.look.value_or(drawn_.look);
  for (const Drawing& start : starts) asides_.insert(start.board);
  asides_.erase(drawn_.board);
  position.start = position.board = drawn_.board;
  const Names& names = position.names;
  const bool endsWithTwo = prompts_.lastLineAsks(2, names) && !prompts_.lastLineAsks(1, names);
  position.turn = endsWithTwo && opening.lastLineStarts ? 2 : 1;
  if (asks(position.turn)) prompts_.learn(position.turn, names);
}

// An opening that ends by naming player 2 may still have asked player 1.
Match::Opening Match::withFirstPlayer(const Launch& launch, Opening opening) {
  Opening trial = opening;
  trial.lastLineStarts = false;
  trial.isTrial = true;
  opening.lastLineStarts = !passes([&] {
    Match match(launch(), trial, {});
    match.expectTurn("");
    for (int moves = 0; moves < 2; ++moves) match.take();
  });
  return opening;
}

// An opening may show example boards before or after the real one, and ask questions. So each
// reading of it is played out, and the one that holds longest is taken. One process only ever tests
// one program.
Match::Opening Match::findOpening(const Launch& launch) {
  static const Opening found = [&] {
    Opening best;
    int mostMoves = 0;
    int runaways = 0;
    bool sawExamples = false;
    for (int enters = 0; enters <= kMostEnters && runaways < kMostRunaways; ++enters) {
      size_t boards = 1;
      for (size_t back = 0; back < std::min(boards, kMostExamples); ++back) {
        const Opening trial = {.enters = enters, .boardsBack = back, .isTrial = true};
        std::optional<Match> match;
        int moves = 0;
        const bool holds = passes([&] {
          match = Match(launch(), trial, {.turns = false});
          boards = match->openingBoards_;
          for (; beansOn(match->position.board) > 1 && moves < kEnoughMoves; ++moves) match->take();
          // By chance the real board may be what the first move would make of an example, and
          // other text may pass for a pile until that is played.
          match = Match(launch(), trial, {.turns = false});
          const Board& board = match->position.board;
          const int piles = static_cast<int>(board.size());
          const int biggest = match->biggestPile();
          for (int step = 1; step <= piles; ++step) {
            const int pile = (biggest + step) % piles;
            if (board[pile] > 0) match->take({pile, 1});
          }
        });
        sawExamples |= boards > 1;
        if (holds && moves > 0) {
          return withFirstPlayer(
              launch, {.enters = enters, .boardsBack = back, .look = match->drawn_.look});
        }
        if (moves > mostMoves) {
          mostMoves = moves;
          best = {enters, back};
        }
        runaways += (back == 0 && !match) || (match && ranAway(match->dialogue)) ? 1 : 0;
      }
    }
    if (sawExamples && mostMoves < kEnoughMoves)
      flagForReview("Its opening shows several boards, and no game could be played from any.");
    return best;
  }();
  return found;
}

}  // namespace parlor::nim

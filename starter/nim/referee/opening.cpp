// The part of Match that gets from the start of the program to its game.
#include <algorithm>

#include "starter/nim/referee/match.h"

namespace nim {
namespace {

constexpr int kMostEnters = 20;
constexpr int kMostRunaways = 3;
constexpr size_t kMostExamples = 4;
constexpr int kEnoughMoves = 6;  // To believe a reading of the opening.
constexpr int kMostBeans = 1000;

bool ranAway(const parlor::Dialogue& dialogue) {
  return dialogue.brokeDown() && dialogue.outcome().kind != parlor::Outcome::Kind::kCrashed;
}

}  // namespace

Match::Match(const Launch& launch, Demands demands)
    : Match(launch(), findOpening(launch), demands) {}

Match::Match(parlor::Dialogue started, Opening opening, Demands demands)
    : dialogue(std::move(started)), demands_(demands) {
  for (int pressed = 0; pressed <= kMostEnters; ++pressed) {
    const std::vector<Board> boards = readBoards(dialogue.lines());
    examples_.insert(examples_.end(), boards.begin(), boards.end());
    followTurn();
    if (!dialogue.waiting() || (pressed >= opening.enters && !examples_.empty())) {
      break;
    }
    dialogue.type("");
  }
  Board& board = position.board;
  if (opening.boardsBack < examples_.size()) {
    board = examples_[examples_.size() - 1 - opening.boardsBack];
    examples_.erase(examples_.end() - 1 - static_cast<long>(opening.boardsBack));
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
        std::optional<Match> match;
        int moves = 0;
        const bool holds = parlor::passes([&] {
          match = Match(launch(), {enters, back}, {.turns = false});
          boards = match->examples_.size() + 1;
          for (; beansOn(match->position.board) > 1 && moves < kEnoughMoves; ++moves) {
            match->take();
          }
          // By chance the real board may be what the first move would make of an example.
          match = Match(launch(), {enters, back}, {.turns = false});
          match->take(
              {(match->biggestPile() + 1) % static_cast<int>(match->position.board.size()), 1});
        });
        sawExamples |= boards > 1;
        if (holds && moves > 0) {
          return Opening{enters, back};
        }
        if (moves > mostMoves) {
          mostMoves = moves;
          best = {enters, back};
        }
        runaways += (back == 0 && !match) || (match && ranAway(match->dialogue)) ? 1 : 0;
      }
    }
    if (sawExamples && mostMoves < kEnoughMoves) {
      parlor::flagForReview(
          "Its opening shows several boards, and no game could be played from any.");
    }
    return best;
  }();
  return found;
}

}  // namespace nim

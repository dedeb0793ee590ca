// No cheating.
#include "starter/nim/referee/habits.h"
#include "starter/nim/referee/refusals.h"

namespace nim {
namespace {

// This task pays for refusals without a message or a second chance.
Match startStrictly() {
  Demands demands = habits().demands;
  demands.messageOnRefusal = true;
  demands.samePlayerOnRefusal = true;
  return startWith(demands);
}

TEST(legal_moves, RefusesAPileThatIsNotThere) {
  Match match = startStrictly();
  refusesNoSuchPile(match);
}

TEST(legal_moves, RefusesATakeOfZero) {
  Match match = startStrictly();
  refusesZero(match);
}

TEST(legal_moves, RefusesANegativeTake) {
  Match match = startStrictly();
  if (habits().refusesWords) {
    refusesNegative(match);
    return;
  }
  // To this program "A-1" may be one more word, which costs bad_input. It just must not be played.
  match.take();
  const Move negative = {match.biggestPile(), -1};
  match.dialogue.type(moveName(negative));
  Board cheated = match.position.board;
  ++cheated[negative.pile];
  if (readBoard(match.dialogue.lines()) == cheated) {
    match.dialogue.fail("that to be refused", "A move cannot put beans back.");
  }
}

TEST(legal_moves, AllowsThreeButNoMore) {
  Match match = startStrictly();
  keepsToTheLimit(match);
}

TEST(legal_moves, RefusesMoreThanThePileHolds) {
  Match match = startStrictly();
  refusesAboveThePile(match);
}

}  // namespace
}  // namespace nim

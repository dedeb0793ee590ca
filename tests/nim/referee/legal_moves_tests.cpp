// No cheating.
#include "tests/nim/referee/habits.h"

namespace parlor::nim {
namespace {

// This task pays for refusals without a message or a second chance.
Match startStrictly() {
  Demands demands = habits().demands;
  demands.messageOnRefusal = true;
  demands.samePlayerOnRefusal = true;
  return startWith(demands);
}

void checkStrictly(void (*check)(Match&)) {
  Match match = startStrictly();
  check(match);
}

TEST(legal_moves, RefusesAPileThatIsNotThere) { checkStrictly(refusesNoSuchPile); }
TEST(legal_moves, RefusesATakeOfZero) { checkStrictly(refusesZero); }

TEST(legal_moves, RefusesANegativeTake) {
  if (habits().refusesWords) return checkStrictly(refusesNegative);
  // To this program "A-1" may be one more word, which costs bad_input. It just must not be played.
  Match match = startStrictly();
  match.take();
  const Move negative = {match.biggestPile(), -1};
  match.dialogue.type(moveName(negative));
  Board cheated = match.position.board;
  ++cheated[negative.pile];
  if (readBoard(match.dialogue.lines()) == cheated)
    match.dialogue.fail("the game to refuse that move", "A move cannot put beans back.");
}

TEST(legal_moves, AllowsThreeButNoMore) { checkStrictly(keepsToTheLimit); }
TEST(legal_moves, RefusesMoreThanThePileHolds) { checkStrictly(refusesAboveThePile); }

}  // namespace
}  // namespace parlor::nim

// The part of referee.h that turns the record of the games into a test's verdict.
#include <algorithm>

#include "starter/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

// The game is played again as this test's own, which is where an unset variable is looked for.
[[noreturn]] void fail(const Breach& breach) {
  if (!breach.failure.verdict().starts_with("time")) {
    Game game(breach.script.options, breach.script.pressEnter);
    for (const std::string& answer : breach.script.answers) {
      if (game.dialogue().waiting()) game.answer(answer);
    }
  }
  throw Failure(breach.failure);
}

Failure showMissingNumber() {
  Game game({});
  const bool asked = game.wantsAnswer();
  if (asked) game.answer("y");
  if (submittedFiles() != starterFiles())
    flagForReview("It compiles, but no game could be played with it.");
  const Strings lines = game.dialogue().lines();
  const auto isMeantForIt = [](const std::string& it) {
    return std::ranges::any_of(it, isDigit) && !contains(it, "score") && !contains(it, "computer");
  };
  const char* const hint =
      std::ranges::any_of(lines, isMeantForIt) ? "Check its spelling, word by word."
      : asked ? "A y should give a number. Look at the condition that tests the answer."
              : "The page starts you off, under \"Your first step\".";
  return game.dialogue().failure("a line like " + spelled({Say::kNumber, 17}), hint);
}

}  // namespace

void requireRealGame() {
  if (!record().said.contains(Say::kNumber)) {
    static const Failure kFailure = showMissingNumber();
    throw Failure(kFailure);
  }
  if (record().canned) {
    throw Failure(
        "Your program gave the same numbers in every game. They must be drawn at random, and the "
        "other lines worked out from them.");
  }
}

void check(Rule rule) {
  requireRealGame();
  if (record().broken.contains(rule)) fail(record().broken.at(rule));
  if (!record().unreached.contains(rule)) return;
  Strings all;  // So that staff get one note.
  for (const auto& entry : record().unreached) all.push_back(join(entry.second, ", "));
  flagForReview(cat("No game reached these, so they were not tested: ", join(all, ", "), "."));
  dependOn(false, "a game with " + join(record().unreached.at(rule), " and one with "));
}

}  // namespace parlor::forty_two

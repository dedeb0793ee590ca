// The part of referee.h that turns the record of the games into a test's verdict.
#include <algorithm>

#include "tests/forty_two/referee/referee.h"

namespace parlor::forty_two {
namespace {

constexpr const char* kLetterHint =
    "\nHint: Your program understands a number as the answer, but not a letter. Do you read the "
    "answer into an int, or with %d? Read it into a char or a string.";

// Unlike the hint of Dialogue::failure, this one is shown for a program that broke down too.
Failure withHint(const Failure& failure, const std::string& hint) {
  return Failure(failure.message() + hint, failure.verdict());
}

// The game is played again as this test's own, which is where an unset variable is looked for.
[[noreturn]] void fail(const Breach& breach, std::string hint) {
  if (!breach.failure.verdict().starts_with("time")) playAgain(breach.script);
  if (breach.script.typing == Typing::kCode)
    hint += "\n(Your program reads numbers, so we typed 121 for y and 110 for n.)";
  throw withHint(breach.failure, hint);
}

Failure showMissingNumber() {
  Game game({});
  const bool asked = game.wantsAnswer();
  if (asked) game.answer("y");
  if (submittedFiles() != starterFiles())
    flagForReview("It compiles, but no game could be played with it.");
  const std::string expected = "a line like " + spelled({Say::kNumber, 17});
  const Strings lines = game.dialogue().lines();
  const auto isMeantForIt = [](const std::string& it) {
    return std::ranges::any_of(it, isDigit) && !contains(it, "score") && !contains(it, "computer");
  };
  const char* const hint =
      std::ranges::any_of(lines, isMeantForIt) ? "Check its spelling, word by word."
      : asked ? "The answer y should give a number. Look at the condition that tests the answer."
              : "Start with \"Your first step\" on the exercise's page.";
  return game.dialogue().failure(expected, hint);
}

}  // namespace

Game playAgain(const Script& script) {
  Game game(script.options, script.typing);
  for (const std::string& answer : script.answers) {
    if (game.dialogue().waiting()) game.answer(answer);
  }
  return game;
}

void requireRealGame() {
  if (!record().said.contains(Say::kNumber)) {
    static const Failure kFailure = showMissingNumber();
    throw Failure(kFailure);
  }
  if (record().canned) {
    throw Failure(
        "Your program gave the same numbers in every game. They must be random." +
        hintOnNumbers(
            "Use rand(), as stage 1 explains, and calculate the other lines from your numbers. If "
            "you use <random>, give it a new seed (a starting value) in each game."));
  }
}

void check(Rule rule) {
  requireRealGame();
  if (record().broken.contains(rule)) {
    std::string hint;
    if (rule == Rule::kInRange) hint = hintOnNumbers(kRangeHint);
    const Breach& breach = record().broken.at(rule);
    if (record().typing == Typing::kCode && breach.script.typing == Typing::kLine)
      hint = kLetterHint;
    fail(breach, hint);
  }
  if (!record().unreached.contains(rule)) return;
  if (onlyNumber(false) || onlyNumber(true)) {
    throw Failure(cat("With your numbers, no game can have ",
                      join(record().unreached.at(rule), " or "), '.', hintOnNumbers("")));
  }
  Strings all;  // So that staff get one note.
  for (const auto& entry : record().unreached) all.push_back(join(entry.second, ", "));
  excuse(cat("No game reached these, so a person will read that code: ", join(all, ", "), "."));
}

}  // namespace parlor::forty_two

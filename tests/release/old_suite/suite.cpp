#include "tools/suite/suite.h"

#include "tools/base/files.h"
#include "tools/base/run_limits.h"
#include "tools/base/system.h"
#include "tools/base/text.h"
#include "tools/dialogue/dialogue.h"
#include "tools/dialogue/failure.h"
#include "tools/process/process.h"

namespace parlor {
namespace {

TEST(plays, OnATerminal) {
  Dialogue game =
      play("twice", {.seed = 2, .pinRand = false, .files = {{"a", "b"}}, .cpuSeconds = 2});
  game.expect("Number?");
  game.type("4");
  game.expect("8", "Is it doubled?");
  game.endInput();
  game.expectEnd();
  EXPECT_EQ(game.files(), (Files{{"a", "b"}}));
}

TEST(plays, ToItsEnd) {
  const Program& program = build(recipeFor("twice"));
  const parlor::Run run = runProgram(program, "21\n");
  if (run.failure) throw *run.failure;
  if (submittedFiles() == starterFiles()) flagForReview("Untouched.");
  const bool right = run.outcome.succeeded() && contains(splitLines(run.outcome.output), "42");
  if (!right) addFinding(program.sources.at(1), 1, cat("Not ", 42));
  credit(right ? 1 : 0);
}

TEST(asks, AProbe) {
  const Recipe recipe = {.entry = "probe.cpp",
                         .replace = {{"probe.cpp", exerciseFile("testdata/probe.cpp")}},
                         .sanitize = true};
  EXPECT_EQ(probe(recipe, {"1", "-3"}), (Strings{"2", "-6"}));
}

TEST(asks, LinkedTests) {
  const Program& program =
      build({"checks.cpp", {{"checks.cpp", exerciseFile("testdata/checks.cpp")}}, false, true});
  EXPECT_EQ(listLinkedTests(program, "Twice.*"), Strings{"Twice.Four"});
  EXPECT_TRUE(runLinkedTests(program, listLinkedTests(program)).at(1).passed);
  const LinkedTest test = runLinkedTest(program, "Twice.Four");
  if (!test.passed) throw Failure(test.failure->message(), "wrong");
}

}  // namespace
}  // namespace parlor

#include "tools/dialogue/dialogue.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sys/mman.h>
#include <unistd.h>

namespace parlor {
namespace {

Dialogue shell(const std::string& script) {
  return Dialogue(commandFor("/bin/bash", {.arguments = {"-c", script}}, kProgramLimits,
                             fs::temp_directory_path()));
}

std::string messageOf(const std::function<void()>& step) {
  try {
    step();
  } catch (const Failure& failure) {
    return failure.message();
  }
  return "no failure";
}

TEST(Dialogue, NeverAnswersEarlyOrGuesses) {
  Dialogue echo =
      shell("while read -r line; do for i in {1..50}; do :; done; echo \"got $line\"; done");
  for (int i = 0; i < 2000; ++i) {
    echo.type(cat(i));
    ASSERT_EQ(echo.reply(), cat("got ", i, '\n'));
  }
  EXPECT_FALSE(echo.guessedWaiting());
  echo.endInput();
  EXPECT_FALSE(echo.waiting());
}

// The next test's program. Each read takes the keys, then sleeps until its page comes from disk.
TEST(Helper, DISABLED_EchoesThroughAColdPage) {
  writeFile("page", "x");
  const int file = open("page", O_RDONLY);
  fsync(file);
  for (long count = 1; count > 0;) {
    posix_fadvise(file, 0, 0, POSIX_FADV_DONTNEED);
    void* page = mmap(nullptr, 100, PROT_READ | PROT_WRITE, MAP_PRIVATE, file, 0);
    count = read(STDIN_FILENO, page, 100);
    ASSERT_EQ(write(STDOUT_FILENO, page, count), count);
    munmap(page, 100);
  }
}

TEST(Dialogue, AReadThatStallsAfterTakingTheKeysIsNoNewWait) {
  const RunOptions options = {
      .arguments = {"--gtest_also_run_disabled_tests", "--gtest_filter=Helper.*"}};
  Dialogue echo(commandFor(fs::canonical("/proc/self/exe"), options, kProgramLimits,
                           fs::temp_directory_path()));
  for (int i = 0; i < 500; ++i) {
    echo.type(cat(i));
    ASSERT_EQ(echo.reply(), cat(i, '\n'));
  }
}

TEST(Dialogue, FallsBackOnAPauseAndSaysSo) {
  Dialogue polling =
      shell("read -r -t 20 line; echo \"got $line\"");  // -t makes it wait in select().
  polling.type("a");
  polling.expect("got a");
  EXPECT_TRUE(polling.guessedWaiting());
}

TEST(Dialogue, AFailureReplaysTheExchange) {
  Dialogue game = shell("echo -n 'Player 1: '; read -r; echo 'Player 2:'; read -r");
  game.expect("PLAYER  1");
  game.type("three");
  EXPECT_EQ(messageOf([&] { game.expect("Player 1", "Whose turn?"); }),
            "1. We started your program, and it printed:\n    | Player 1: \n"
            "2. We typed \"three\", and it printed:\n    | Player 2:\n"
            "We expected it to print \"Player 1\".\nHint: Whose turn?");
}

TEST(Dialogue, ExpectsInOrderAndOnlyOnce) {
  Dialogue game = shell("echo one two");
  game.expect("two");
  EXPECT_THROW(game.expect("one"), Failure);
  EXPECT_THROW(game.type("more"), Failure);
}

TEST(Dialogue, ANumberIsNotFoundInsideAnother) {
  EXPECT_THROW(shell("echo total: 100").expect("total: 10"), Failure);
  EXPECT_THROW(shell("echo 10,000").expect("10"), Failure);
  EXPECT_THROW(shell("echo 110 left").expect("10 left"), Failure);
  EXPECT_THROW(shell("echo total: 10.5").expect("total: 10"), Failure);
  EXPECT_NO_THROW(shell("echo total: 100, total: 10. Bye").expect("total: 10"));
}

TEST(Dialogue, AFullStopEndsEachLineOrNot) {
  EXPECT_NO_THROW(shell("echo You win.; echo Bye").expect("You win\nBye."));
}

TEST(Dialogue, AnswersAFinalPressEnterAndIgnoresTheStatus) {
  EXPECT_NO_THROW(shell("read -r; exit 1").expectEnd());
  EXPECT_THROW(shell("while read -r; do :; done").expectEnd(), Failure);
}

TEST(Dialogue, KeepsOutputFromBeforeACrash) {
  Dialogue game = shell("echo so far; kill -SEGV $$");
  const std::string message = messageOf([&] { game.expectEnd(); });
  EXPECT_TRUE(contains(message, "| so far") && contains(message, "crashed")) << message;
}

TEST(Dialogue, ALimitOnRepliesHoldsForEachAlone) {
  Command command = {.arguments = {"cat"}, .limits = kProgramLimits, .replyKb = 1};
  Dialogue echo(command);
  for (int line = 0; line < 5; ++line) echo.type(std::string(1000, 'x'));
  EXPECT_TRUE(echo.waiting());
  echo.type(std::string(1100, 'x'));
  EXPECT_EQ(echo.outcome().kind, Outcome::Kind::kOutput);
}

TEST(Dialogue, AVeryLongLineArrivesCut) {
  Dialogue game = shell("read -r line; echo ${#line}");
  game.type(std::string(10000, 'x'));
  EXPECT_EQ(game.reply(), "4095\n");
}

TEST(Screen, IgnoresColourClearingCaseAndBlanks) {
  EXPECT_EQ(normalise(" \x1b[1;32mYou   WIN.\x1b[0m\r"), "you win");
  EXPECT_EQ(stripTerminalCodes("a\x1b[2J\x1b[Hb\x1b]0;title\ac.\b\r\n"), "a\nbc\n");
}

RC_GTEST_PROP(Screen, LeavesNoEscapeBehind, (const std::string& before, const std::string& after)) {
  RC_ASSERT(!contains(stripTerminalCodes(before + "\x1b[" + after), "\x1b"));
}

RC_GTEST_PROP(Failure, SurvivesGoogleTestsReport, (const std::string& message)) {
  const Failure failure(message, "crash");
  const std::optional<Failure> back =
      Failure::fromReport(cat("C++ exception \"", failure.what(), "\" thrown"));
  RC_ASSERT(back && back->message() == failure.message() && back->verdict() == "crash");
}

TEST(Dialogue, ALongExchangeKeepsItsStartAndItsEnd) {
  Dialogue dialogue({.arguments = {"cat"}, .limits = kProgramLimits});
  for (int line = 1; line <= 30; ++line) dialogue.type(cat("line ", line, '.'));
  const std::string message = dialogue.failure("more").message();
  for (const char* part : {"We started", "line 1.", "(23 steps left out)", "line 30."})
    EXPECT_TRUE(contains(message, part)) << message;
}

}  // namespace
}  // namespace parlor

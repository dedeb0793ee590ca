// What suites are written against. One process grades one student.
//
// A test is TEST(task_id, SentenceAsAName). It fails through EXPECT_*, ADD_FAILURE or a thrown
// Failure, whose text the student reads. Any other exception makes the result an `error`.
// Student code only ever runs as a child of this process, which at grading is sandboxed.
//
// Tests in exercise()'s `referee` are visible: `check` runs them, and so does grading.
#pragma once

#include <gtest/gtest.h>

#include "tools/dialogue/dialogue.h"

namespace parlor {

const Files& submittedFiles();  // The submission laid over the starter.
const Files& starterFiles();
std::string exerciseFile(const std::string& path);  // Of exercise()'s `data`, or "referee/NAME".

// What to build. Each source is compiled alone, and the entry is linked with those that it needs,
// so a broken or spare file matters only where it is used.
struct Recipe {
  std::string entry;        // The file that has main, or the tests. Its .c twin counts.
  Files replace;            // Laid over the submission: a main of the suite's own, scripted dice.
  bool sanitize = false;    // With AddressSanitizer, even if the rubric does not say so.
  bool googleTest = false;  // The entry is a GoogleTest file.
  std::string name;         // What argv[0] has after its "./"; by default the entry's stem.
};

struct Build;  // How the library made a program.

struct Program {
  Recipe recipe;
  fs::path path;
  bool sanitized = false;
  Strings sources;  // The files that it is made of, the entry first.
  const Build* build = nullptr;
};

// The recipe of one of the rubric's `programs`.
Recipe recipeFor(const std::string& program);

// Builds each recipe once. If it does not compile or link, throws a Failure in plain words.
const Program& build(const Recipe& recipe);

// Starts a program on a terminal. The failure of a program that crashed has the line where it did.
// Once a student's programs have hit the time limit three times, further runs get a fifth of it
// unless `options.cpuSeconds` is set. After three that printed too much, one reply may have 32 KB.
Dialogue play(const Program& program, const RunOptions& options = {});
Dialogue play(const std::string& program, const RunOptions& options = {});

struct Run {
  Outcome outcome;
  Files files;                     // What its folder held at the end.
  std::optional<Failure> failure;  // If it crashed or was stopped at a limit.
};

// Runs a program to its end with `input` as its standard input.
Run runProgram(const Program& program, std::string_view input, const RunOptions& options = {});

// Asks about classes and functions. The recipe's entry is a small main of the suite's own that
// reads one query a line, and for each prints a line "@answer TEXT" and flushes. Returns the TEXTs.
// If the program stops early, throws a Failure that names the query, as `describeQuery` words it.
Strings probe(const Recipe& recipe, const Strings& queries,
              const std::function<std::string(const std::string&)>& describeQuery = {},
              const RunOptions& options = {});

// One test of a GoogleTest file that is linked with the student's code.
struct LinkedTest {
  std::string name;  // "Suite.Test"
  bool passed = false;
  std::optional<Failure> failure;
};

// The tests of a `googleTest` program that match a GoogleTest filter, but for disabled ones.
Strings listLinkedTests(const Program& program, const std::string& filter = "*");

// Runs one test in a process of its own. An early exit, a crash and a skip all fail.
LinkedTest runLinkedTest(const Program& program, const std::string& name,
                         const RunOptions& options = {});

// The same for many tests, but they share a process for as long as it survives, which is quicker.
std::vector<LinkedTest> runLinkedTests(const Program& program, const Strings& names,
                                       const RunOptions& options = {});

// Whether the steps run without a Failure.
bool passes(const std::function<void()>& steps);

// Does a costly thing the first time only. If that failed, it throws the same Failure every time.
class Once {
 public:
  void run(const std::function<void()>& steps);

 private:
  bool done_ = false;
  std::optional<Failure> failure_;
};

// Whether an earlier test has not failed. One that has not run, as in a replay, has not. Visible
// tests run in the order of their files' names.
bool passed(const std::string& task, const std::string& test);

// These end the running test as "not judged". It then counts neither for nor against its task, so
// a bug is not charged twice; but a task in which nothing was judged earns nothing.
void dependOn(const std::string& task, const std::string& test);  // Unless that test passed.
void dependOn(bool holds, std::string_view what);      // "It needs " + `what`, unless that holds.
[[noreturn]] void cannotJudge(const Failure& screen);  // Also flags the work, with the screen.

// The same, for a test that a bug of another task keeps from showing anything. Its own task then
// keeps its points, and a person is asked to look. `why` is a sentence for both them and the
// student.
[[noreturn]] void excuse(const std::string& why);

// Whether this is a student's `check`, and not grading. It may change a message, never a verdict.
bool isPreview();

// Says how to tell that a task has been begun. Of one that has not, and that earns nothing,
// feedback says only that. Call it to initialise a constant, as it then holds before any test runs.
bool tellAttemptsBy(std::function<bool(const std::string& task)> rule);

// Whether a string or character in the student's code has this lower-case text, in any case. The
// quotes count as part of it.
bool hasLiteralWith(std::string_view text);

// Gives the running test part of its marks, from 0 to 1, whether or not it fails.
void credit(double fraction);

// Adds a remark on one of the student's lines to the running test.
void addFinding(const std::string& file, int line, const std::string& message);

// Tells the student of something that costs nothing, but is worth fixing. Three are shown.
void remark(const std::string& text);

// Asks staff to look at this submission, for what the suite cannot judge.
void flagForReview(const std::string& reason);

}  // namespace parlor

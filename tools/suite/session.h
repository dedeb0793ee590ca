// The insides of the suite library: the one student that this process grades.
#pragma once

#include <set>

#include "tools/engine/compile/program.h"
#include "tools/suite/sharing.h"
#include "tools/suite/suite.h"

namespace parlor {

struct Build {
  BuildRequest request;
  Program program;
  std::optional<Failure> failure;  // Why there is no program.
  Strings gaps;                    // What to tell a test that reaches each.
  std::string warnings;            // As the compiler printed them.
  bool waitsForTime = false;
  fs::path libraries;  // See BuildResult.
};

struct Conditions {
  Limits limits;
  bool realClock = false;
};
Conditions conditionsOf(const Task* task);  // For null, the exercise's.
std::string keyOf(const Conditions& conditions);

// What a run was not allowed to do. It is complete once the run is over.
struct Refused {
  Strings calls;
  Strings paths;
};

// One run of a program, with all that it takes to do it again under other conditions.
struct RecordedRun {
  const Build* build = nullptr;
  Conditions conditions;
  RunOptions options;
  std::string input;
  std::shared_ptr<Strings> keys;  // What was typed, if it ran on a terminal.
  Strings linkedTests;            // Those that it ran, if it is a file of tests.
  std::shared_ptr<Refused> refused = std::make_shared<Refused>();

  // For doing it again with a tool, whose own refused calls are not the student's.
  RecordedRun apart() const { return {build, conditions, options, input, keys, linkedTests}; }
};

// A test, and what it did.
struct TestRecord {
  TestResult result;
  std::vector<RecordedRun> runs;
  std::function<void()> body;  // If the rubric declares it, so that it can be done again.
  Conditions conditions;
  std::optional<double> credit;
  bool isOfStudentsCode = true;  // If not, a fault in its runs is none of theirs.
};

// All that the parts of the library share. There is one, since suite.h is made of free functions.
struct Session {
  // Becomes session(), for as long as it lives. `confinement` must outlive it.
  Session(Job job, const Confinement& confinement);
  ~Session();
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  const Job job;
  const Confinement& confinement;
  Compiler compiler;
  SharedTests shared{job.sharedTests};
  Evidence evidence;  // Its tests are filled in last, from `records`.

  std::map<std::string, Build> builds;
  std::map<std::string, std::vector<TestRecord>> records;  // By task.
  TestRecord test;                                         // The one that is running.
  std::map<std::string, TemporaryFolder> judges;           // The folder of each, by its path.
  std::set<int> seeds;
  bool diskIsFull = false;
  int timeouts = 0;   // Of dialogues.
  int floods = 0;     // Dialogues that printed too much.
  int diagnoses = 0;  // Crashes that were run again under the sanitizers.
  int searches = 0;   // Failures that were run again to look for an unset variable.
};

Session& session();

// Of the tests that this process has run.
std::vector<TestResult> resultsOf(const std::string& task);

inline const Rubric& currentRubric() { return session().job.exercise.rubric; }

// Adds a test that the rubric declares.
void registerTest(const std::string& task, const std::string& name, std::function<void()> body);

// Runs the `body` of a test that has ended once more, as the running test.
TestRecord runAgain(TestRecord test);

// The verdicts that excuse() and cannotJudge() throw. They take effect in markFailed(), so a test
// may still catch them.
inline constexpr std::string_view kUnclear = "unclear";
inline constexpr std::string_view kExcused = "excused";

void markFailed(TestResult& test, const Failure& failure);

bool isAttempted(const std::string& task);  // See tellAttemptsBy().
Strings tasksNotAttempted(const Evidence& evidence);

// The command for a program or script of the instructor's. It runs under limits, but unconfined.
Command instructorsCommand(Strings arguments, const fs::path& folder);

// Runs a trusted tool (git, the source checks' helper) confined, in a new folder that holds
// `files`, under the compiler's limits. Start one of Parlor's own with kitCommand().
Outcome runTool(const Strings& arguments, const Files& files, const Strings& environment = {});

}  // namespace parlor

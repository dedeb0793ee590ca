// The insides of the suite library: the one student that this process grades.
#pragma once

#include <set>

#include "tools/engine/compile/program.h"
#include "tools/suite/suite.h"

namespace parlor {

struct Build {
  BuildRequest request;
  Program program;
  std::optional<Failure> failure;  // Why there is no program.
  Strings gaps;                    // What to tell a test that reaches each.
  std::string warnings;            // As the compiler printed them.
  bool waitsForTime = false;
};

// One run of a program, with all that it takes to do it again under other conditions.
struct RecordedRun {
  const Build* build = nullptr;
  RunOptions options;
  std::string input;
  std::shared_ptr<Strings> keys;  // What was typed, if it ran on a terminal.
  Strings linkedTests;            // Those that it ran, if it is a file of tests.
};

// A test, and what it did.
struct TestRecord {
  TestResult result;
  std::vector<RecordedRun> runs;
  std::function<void()> body;        // If the rubric declares it, so that it can be done again.
  const Task* conditions = nullptr;  // Whose limits and clock it runs under, if any task's.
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
  Evidence evidence;  // Its tests are filled in last, from `records`.

  std::map<std::string, Build> builds;
  std::map<std::string, std::vector<TestRecord>> records;  // By task.
  TestRecord test;                                         // The one that is running.
  std::set<int> seeds;
  int timeouts = 0;   // Of dialogues.
  int floods = 0;     // Dialogues that printed too much.
  int diagnoses = 0;  // Crashes that were run again under the sanitizers.
  int searches = 0;   // Failures that were run again to look for an unset variable.
};

Session& session();

inline const Rubric& currentRubric() { return session().job.exercise.rubric; }

// Adds a test that the rubric declares.
void registerTest(const std::string& task, const std::string& name, std::function<void()> body);

// The verdict that excuse() throws. It takes effect in markFailed(), so a test may still catch it.
inline constexpr std::string_view kExcused = "excused";

void markFailed(TestResult& test, const Failure& failure);

bool isAttempted(const std::string& task);  // See tellAttemptsBy().
Strings tasksNotAttempted(const Evidence& evidence);

// Runs a trusted tool (git, the source checks' helper) confined, in a new folder that holds
// `files`, under the compiler's limits. Start one of Parlor's own with kitCommand().
Outcome runTool(const Strings& arguments, const Files& files, const Strings& environment = {});

}  // namespace parlor

// All that a suite's process is told. It arrives on standard input; the answer is on standard
// output.
#pragma once

#include <optional>
#include <string>

#include "tools/engine/model/evidence.h"
#include "tools/engine/model/exercise.h"
#include "tools/engine/model/question.h"
#include "tools/engine/process/toolchain.h"

namespace parlor {

// Where builds are kept. Each folder may be empty, for nowhere.
struct BuildCaches {
  fs::path objects;
  bool isPrivate = false;  // Only one student uses `objects`, so it may keep their own code too.
  fs::path headers;        // Precompiled ones, which the suites of one run share.
};

struct Job {
  Exercise exercise;
  Files submission;  // Laid over the starter.
  Toolchain toolchain;
  BuildCaches caches;
  std::string isolation;  // For the grader's sandbox.
  fs::path scratch;       // An empty folder, which the suite's caller removes.
  fs::path sharedTests;   // See suite/sharing.h; empty if one process runs all the tests.
  bool isHelper = false;  // It shares them, and is not the first.
  fs::path inspect;       // The source checks' program. Without it they are left out.
  // Grade nothing, but fill in what the rubric leaves to the reference: the cases' outputs and the
  // names of the tests. Every other job needs an exercise that has been through this.
  bool prepare = false;
  bool isPreview = false;  // It is `check`: what the machine has no tool for is left out.
  bool marksOnly = false;  // Nobody reads the messages, so no time goes into finding causes.
  bool trace = false;      // Print every run of the student's programs on standard error.
  int round = 0;           // If it is above 0, the job is to make that round's questions.
};

// What a suite's process said.
struct Answer {
  Evidence evidence;             // An error, if the suite gave no answer.
  std::optional<Rubric> rubric;  // For Job::prepare.
  Strings notes;            // For Job::prepare: what the instructor should know of the exercise.
  bool diskIsFull = false;  // That is the error, so the next job would fail too.
  std::string trace;
  Questions questions;
};

// Runs the program `suite` on a job. `arguments` are GoogleTest's.
Answer askSuite(const fs::path& suite, const Job& job, const Strings& arguments = {});

// For the instructor, where the reference got this verdict: which key would fix it, or "".
std::string remedyFor(const std::string& verdict);

// The suite's end of askSuite().
Job readJob();

// A manifest is an exercise as the checker knows it, since that has no YAML parser. It is
// generated, and holds no reference and no hidden test.
std::string encodeManifest(const Exercise& exercise);
std::optional<Exercise> decodeManifest(const std::string& bytes);

}  // namespace parlor

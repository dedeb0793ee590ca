// Tries a student's work: builds it, runs the visible tests, and previews the source checks.
#pragma once

#include "tools/inspect/verdict.h"
#include "tools/student/tasks.h"

namespace parlor {

struct TestProgram {
  std::string name;
  std::string game;  // The target that it plays, or "".
};

struct Build {
  std::string failure;  // In plain words; empty if all was built.
  Strings warnings;     // The compiler's, on the files that it compiled this time.
};

Build buildTests(const Workspace& workspace, const Work& work);

// Adds a Trial for each test of a built program to the task that its suite names. Each test has a
// process of its own, so that one crash does not hide the others. Tests that would only wait for
// the same endless loop again are skipped.
void runTests(const Workspace& workspace, const Work& work, const TestProgram& program,
              Assignments& tasks);

// Runs the tasks' source checks. Without the `inspect` program only history is judged.
std::vector<Verdict> previewSourceChecks(const Workspace& workspace, const Work& work,
                                         const fs::path& inspect, const Assignments& tasks);

// Adds a Trial for each source check that has a verdict.
void addVerdicts(const std::vector<Verdict>& verdicts, Assignments& tasks);

}  // namespace parlor

// The insides of the suite library: the one student that this process grades.
#pragma once

#include "tools/model/exercise.h"
#include "tools/suite/suite.h"

namespace parlor {

const Exercise& currentExercise();

// Runs a trusted tool (git, the source checks' helper) in the sandbox, in a new folder that holds
// `files`, under the compiler's limits. It may read the system's folders and `readable`.
// Start one of Parlor's own with kitCommand(kitPath("tools/inspect/inspect")).
Outcome runTool(const Strings& arguments, const Files& files, const Strings& environment = {},
                const std::vector<fs::path>& readable = {});

// Adds a test that the rubric declares.
void registerTest(const Task& task, const std::string& name, std::function<void()> body);

// Each registers the tests of one kind that the task declares. A mistake in the rubric, such as an
// unknown source check, throws UsageError.
void registerCases(const Task& task);
void registerDialogues(const Task& task);
void registerLinkedTests(const Task& task);
void registerSourceChecks(const Task& task);

}  // namespace parlor

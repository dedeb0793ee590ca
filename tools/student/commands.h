// The checker's commands. Each throws UsageError for a wrong call.
#pragma once

#include "tools/student/work.h"

namespace parlor {

// A checklist of the tasks, then the next thing to fix. Returns 0 if nothing fails, else 1.
int checkCommand(const Workspace& workspace, const Strings& arguments);

// Any of the commands, in a course: `top` has no package yet. `list` is a file with the line
// "format 1", and then for each step its name, its package, its manifest and its checker. Those two
// are paths from the list's folder.
int walkCourse(const Workspace& top, const fs::path& list, const std::string& command,
               Strings arguments);

// For `bazel test`: every test that fails. Style and extra credit do not make it fail.
int testCommand(const Workspace& workspace);

// Builds the student's program as check does, and runs it on their own terminal, in the folder
// where they are. The first argument may name one of several programs. Returns the exit status.
int playCommand(const Workspace& workspace, Strings arguments);

// Writes EXERCISE-submission.tar.gz at the top of the workspace, however poor the work, and returns
// what to tell the student.
std::string submit(const Workspace& workspace);

// What a student would want to know before handing this in: a missing file, a missing name.
Strings findOmissions(const Work& work);

}  // namespace parlor

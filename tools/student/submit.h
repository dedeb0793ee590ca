// The submit command: packs a student's work into the archive to hand in.
#pragma once

#include "tools/student/work.h"

namespace parlor {

// What a student would want to know before handing this in: a missing file, a missing name.
Strings findOmissions(const Work& work);

// Takes out the starter's tests and their helpers, which grading neither needs nor can build.
void dropScaffolding(Work& work);

// Builds the work, which `folder` holds, as grading does: nim.cpp gives the program nim.cpp.out.
// Returns what went wrong in plain words, or "".
std::string buildAsGraded(const fs::path& folder, const Work& work);

// Writes EXERCISE-submission.tar.gz at the top of the workspace, however poor the work, and returns
// what to tell the student.
std::string submit(const Workspace& workspace);

}  // namespace parlor

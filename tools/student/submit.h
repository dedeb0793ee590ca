// The submit command: packs a student's work into the archive to hand in.
#pragma once

#include "tools/student/work.h"

namespace parlor {

// What a student would want to know before handing this in: a missing file, a missing name.
Strings findOmissions(const Work& work);

// Writes EXERCISE-submission.tar.gz at the top of the workspace, however poor the work, and returns
// what to tell the student.
std::string submit(const Workspace& workspace);

}  // namespace parlor

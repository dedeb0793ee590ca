#pragma once

#include "tools/student/work.h"

namespace parlor {

// Builds the student's program as check does, and runs it on their own terminal in `folder`. The
// first argument may name one of several programs. Returns the exit status.
int playCommand(const Workspace& workspace, const fs::path& folder, Strings arguments);

}  // namespace parlor

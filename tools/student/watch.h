// The keyboard and the screen of `check --watch`.
#pragma once

#include "tools/student/work.h"

namespace parlor {

void clearScreen();

// Returns one of `keys` as soon as it is pressed, or 0 once the work's fingerprint is not `before`.
char waitForKey(std::string_view keys, const Workspace& workspace, const std::string& before);

}  // namespace parlor

// From the files of a course system's download to each student's last attempt.
#pragma once

#include "tools/course/intake/intake.h"
#include "tools/course/systems/systems.h"

namespace parlor {

// Takes the files that the system named out of `listing`, and gives each student's last attempt.
std::vector<Upload> takeUploads(System system, const fs::path& folder,
                                std::vector<Listed>& listing);

}  // namespace parlor

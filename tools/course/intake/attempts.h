// From the files of a course system's download to each student's last attempt.
#pragma once

#include "tools/course/intake/intake.h"
#include "tools/course/systems/systems.h"

namespace parlor {

// Takes the files that the system named out of `listing`, and gives each student's last attempt
// that has code.
Download takeUploads(System system, const fs::path& folder, std::vector<Listed>& listing,
                     const Exercise& exercise);

// The same for Gradescope's export. Each member of a group gets an upload of the same folder.
std::vector<Upload> takeGradescopeUploads(const fs::path& folder, std::vector<Listed>& listing);

}  // namespace parlor

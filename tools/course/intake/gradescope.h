// Gradescope's export: a folder for each submission, and a file that says whose each is.
#pragma once

#include "tools/course/intake/attempts.h"

namespace parlor {

// As takeUploads(). Each member of a group gets an upload of the same folder.
std::vector<Upload> takeGradescopeUploads(const fs::path& folder, std::vector<Listed>& listing);

}  // namespace parlor

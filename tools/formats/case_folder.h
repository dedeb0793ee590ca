// Reads a folder of NAME.in and NAME.out files.
#pragma once

#include "tools/engine/model/rubric.h"

namespace parlor {

// Throws UsageError for a file that is no part of a case, and for a folder with no case.
std::map<std::string, Case> readCases(const fs::path& folder);

bool mayBeRun(const fs::path& file, const std::string& bytes);

}  // namespace parlor

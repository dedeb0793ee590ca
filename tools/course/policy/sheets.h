// Reads extensions.csv and marks.csv, given what policy.yaml said. Each throws UsageError.
#pragma once

#include "tools/course/policy/policy.h"

namespace parlor {

std::vector<Extension> readExtensions(const fs::path& file, const Policy& policy);
std::vector<Mark> readMarks(const fs::path& file, const Rubric& rubric, const Policy& policy);

}  // namespace parlor

// Reads extensions.csv and marks.csv, given what policy.yaml said. Each throws UsageError.
#pragma once

#include "tools/course/policy/policy.h"

namespace parlor {

std::vector<Extension> readExtensions(const fs::path& file, const Policy& policy);

// Adds the sheet's marks and comments to the policy.
void readMarks(const fs::path& file, const Rubric& rubric, Policy& policy);

}  // namespace parlor

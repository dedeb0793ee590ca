// A sheet from an older page may be copied over a newer one. So the folder remembers the newest row
// of each id, for as long as some sheet has that id: taking a row or a sheet away still works.
#pragma once

#include "tools/course/policy/policy.h"
#include "tools/course/publish/grade_folder.h"

namespace parlor {

// Adds to the policy each remembered row that is newer than the sheets', and whose own sheet is
// gone.
void addReplacedMarks(const GradeFolder& folder, const Rubric& rubric, Policy& policy);

void rememberMarks(const GradeFolder& folder, const Policy& policy);

}  // namespace parlor

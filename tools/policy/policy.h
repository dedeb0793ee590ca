// The course's decisions, applied to stored results: roster, deadline, marks and voided tests.
// docs/policy.md describes the files. Nothing here runs a student's code.
#pragma once

#include <memory>

#include "tools/model/result.h"

namespace parlor {

struct PolicyRules;

struct Policy {
  std::shared_ptr<const PolicyRules> rules;  // Null is the empty policy.
};

// Reads whichever of policy.yaml, roster.csv, extensions.csv and marks.csv the folder has. An
// absent folder is the empty policy. A mistake throws a UsageError that names its file and row.
Policy readPolicy(const fs::path& folder, const Rubric& rubric);

// Undoes what an earlier call did, applies the policy, scores each result and sorts them by
// student. It adds a result for each student who is missing or shares a group's upload.
//
// With `wholeClass`, a row or voided test that matches nothing is an error. Without it (one
// submission, a part of the class) it is not, and nobody is added. After a UsageError the results
// are half done: apply a policy again, even the empty one, before you use them.
void applyPolicy(const Policy& policy, const Rubric& rubric, std::vector<Result>& results,
                 bool wholeClass);

}  // namespace parlor

// A class's grades, as a function of its evidence, the rubric and the policy.
#pragma once

#include "tools/course/policy/policy.h"
#include "tools/course/results/result.h"

namespace parlor {

// An earlier score, below which a student's does not fall.
struct KeptScore {
  Identity who;
  double score = 0;
};

struct ClassEvidence {
  std::vector<HandIn> handIns;
  std::vector<KeptScore> kept;
  // If so, a row or voided test that matches nothing is an error. If not (one submission, a shard)
  // it is passed over, and nobody on the roster is added.
  bool isWhole = true;
};

// The deadline of each of these uploads, with its extensions and the grace, on the course's clock.
// Throws UsageError if the policy has none.
std::vector<long long> deadlinesOf(const Policy& policy, const std::vector<Identity>& uploads);

// A result for each upload, and for each student who is missing or shares a group's upload, sorted
// by student. A row of the policy that does not fit the class throws UsageError.
std::vector<Result> gradeClass(const Policy& policy, const Rubric& rubric,
                               const ClassEvidence& all);

}  // namespace parlor

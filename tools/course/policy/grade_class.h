// A class's grades, as a function of its evidence, the rubric and the policy.
#pragma once

#include "tools/course/policy/policy.h"
#include "tools/course/results/result.h"

namespace parlor {

// A score below which a student's does not fall.
struct EarlierScore {
  Identity who;
  KeptScore kept;
  bool isOffer = false;  // It is kept only if it is more than they earn now.
};

inline constexpr std::string_view kIfItIsRight =
    " If this download is the right one, run `parlor report` with --right-download.";

struct ClassEvidence {
  std::vector<HandIn> handIns;
  std::vector<EarlierScore> scores;
  std::vector<Identity> hadUploads;      // In earlier downloads.
  std::set<std::string> earlierUploads;  // The uploadTag() of all that the folder has ever held.
  std::string testsHash;                 // Of today's exercise.
  // If so, a row or voided test that matches nothing is an error. If not (one submission, a shard)
  // it is passed over, and nobody on the roster is added.
  bool isWhole = true;
};

// The deadline of each of these uploads, with its extensions and the grace, on the course's clock.
// Throws UsageError if the policy has none.
std::vector<long long> deadlinesOf(const Policy& policy, const std::vector<Identity>& uploads);

// Throws what gradeClass() would for a row about nobody, before these uploads are graded.
void checkStudentsOf(const Policy& policy, const std::vector<Identity>& uploads);

// A result for each upload, and for each student who is missing or shares a group's upload, sorted
// by student. A row of the policy that does not fit the class throws UsageError, but one
// that a page wrote is only named in `notes`, since its student may have left.
std::vector<Result> gradeClass(const Policy& policy, const Rubric& rubric, const ClassEvidence& all,
                               Strings* notes = nullptr);

}  // namespace parlor

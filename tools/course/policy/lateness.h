#pragma once

#include "tools/course/policy/policy.h"
#include "tools/engine/model/grade.h"

namespace parlor {

struct LateWork {
  const Identity& handedIn;                  // Whoever uploaded it.
  std::vector<const Extension*> extensions;  // Of all who share it.
  double earned = 0;
  double maxScore = 0;
};

// The penalty, if any. What a person should look into is added to `review`.
std::optional<Adjustment> latePenalty(const Policy& policy, const LateWork& work, Strings& review);

}  // namespace parlor

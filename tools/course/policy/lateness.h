#pragma once

#include "tools/course/policy/policy.h"
#include "tools/engine/model/grade.h"

namespace parlor {

struct LateWork {
  const Identity& handedIn;                  // Whoever uploaded it.
  std::vector<const Extension*> extensions;  // Of all who share it.
  double maxScore = 0;
};

struct LatePenalty : Penalty {
  std::string reason;
};

// The penalty, if any. What a person should look into is added to `review`.
std::optional<LatePenalty> latePenalty(const Policy& policy, const LateWork& work, Strings& review);

// The class's deadline, or a later one that the extensions give.
std::optional<long long> deadlineWith(const Policy& policy,
                                      const std::vector<const Extension*>& extensions);

}  // namespace parlor

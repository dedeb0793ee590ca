#pragma once

#include "tools/course/people/class_list.h"
#include "tools/course/policy/policy.h"
#include "tools/engine/model/grade.h"

namespace parlor {

using Extensions = std::vector<Extension>;

struct LatePenalty : Penalty {
  std::string reason;
};

struct Lateness {
  std::optional<LatePenalty> penalty;
  std::string doubt;    // For a person to look into.
  bool isOpen = false;  // The grade depends on the answer.
  Timing timing;
};

// Of a seat that has an upload, given the extensions of all who share it.
Lateness latenessOf(const Policy& policy, const Seat& seat, const Extensions& extensions,
                    double maxScore);

// The class's deadline, or a later one that the extensions give.
std::optional<long long> deadlineWith(const Policy& policy, const Extensions& extensions);

// An extension that Moodle's worksheet shows for this seat.
std::optional<Extension> extensionOnWorksheet(const Policy& policy, const Seat& seat);

}  // namespace parlor

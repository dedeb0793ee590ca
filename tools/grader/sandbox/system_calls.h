// Which system calls a process may make, through seccomp.
#pragma once

#include <linux/filter.h>

#include <compare>
#include <vector>

#include "tools/grader/sandbox/refusals.h"

namespace parlor {

bool hasSeccomp();

using Filter = std::vector<sock_filter>;

// What a process may do besides the calls that are harmless in any.
struct Liberties {
  bool forks = false;
  // A filter cannot look at a call's target, so each of these needs something else to limit that.
  bool signals = false;       // To other processes.
  bool changesModes = false;  // And times. Landlock does not cover them; a user of its own does.
  bool makesLinks = false;

  auto operator<=>(const Liberties&) const = default;
};

const Filter& filterFor(Liberties liberties);

// Whether this call, where it is not allowed, does nothing and seems to succeed.
bool isPretended(std::string_view call);

// Confines the calling process. `refusals` may be null. It makes only system calls, so it is safe
// between fork and exec.
bool enterSeccomp(const Filter& filter, const Refusals* refusals);

}  // namespace parlor

// Which system calls a process may make, through seccomp.
#pragma once

#include <linux/filter.h>

#include <vector>

#include "tools/grader/sandbox/sandbox.h"

namespace parlor {

bool hasSeccomp();

using Filter = std::vector<sock_filter>;

const Filter& filterFor(Profile profile);

// Confines the calling process. It makes only system calls, so it is safe between fork and exec.
bool enterSeccomp(const Filter& filter);

}  // namespace parlor

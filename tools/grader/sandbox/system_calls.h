// Which system calls a process may make, through seccomp.
#pragma once

#include <linux/filter.h>

#include <vector>

#include "tools/grader/sandbox/sandbox.h"

namespace parlor {

bool hasSeccomp();

using Filter = std::vector<sock_filter>;

// A filter cannot tell a program's children from other processes, so it lets a family send signals
// only if something else keeps them in.
const Filter& filterFor(Profile profile, bool signalsAreFenced);

// Confines the calling process. It makes only system calls, so it is safe between fork and exec.
bool enterSeccomp(const Filter& filter);

}  // namespace parlor

// What the sandbox did not let a program do, in words that a first-year student can act on.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor {

// `calls` are names of system calls. Either list may have repeats. "" if both are empty.
std::string explainRefusals(const Strings& calls, const Strings& paths);

}  // namespace parlor

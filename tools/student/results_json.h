#pragma once

#include "tools/student/trial.h"

namespace parlor {

// A trial in the form of docs/results.md. A handout has no JSON library, so it has its own writer.
std::string resultsJson(const Trial& trial);

}  // namespace parlor

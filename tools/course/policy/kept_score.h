// The arithmetic of --never-lower.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

// What there is to keep of a result.
KeptScore keptScoreOf(const Result& result);

// What that comes to under today's rubric and today's marks for tasks, before any `adjust`.
double worthOf(const KeptScore& kept, const Rubric& rubric, const Decisions& decisions);

}  // namespace parlor

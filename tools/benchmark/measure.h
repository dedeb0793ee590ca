// Times work against a baseline, and makes classes to work on.
#pragma once

#include <functional>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

using Measure = std::function<double()>;  // Gives seconds.

double timed(const std::function<void()>& work);

// The least of three tries, which is the one that others disturbed least.
double bestOf3(const Measure& measure);

void show(const std::string& what, double seconds, double baseline, const std::string& goal);

// Takes turns between the work and its baselines, since a shared machine's speed drifts, and shows
// the round with the middle ratio.
void compare(const std::string& what, const Measure& work,
             const std::map<std::string, Measure>& baselines, const std::string& goal,
             int rounds = 5);

// Student number `n`'s own version of these files. Each source gets a line of code, not just a
// comment.
Files personal(Files files, int n);

// As `personal`, but with many names changed and lines moved, so that pairs share some code and
// not the rest. It does not compile.
Files scrambled(Files files, int n);

}  // namespace parlor

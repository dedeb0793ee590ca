// Mechanical changes to C and C++ source.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor {

struct Mutant {
  size_t line = 0;   // From 1.
  std::string text;  // What that line becomes.
};

// Each comparison moved or negated, each && and || swapped, each + and - swapped, each whole number
// made one more and one less, each true and false swapped, and each one-line statement dropped.
// Comments, literals of text and #include lines are left alone.
std::vector<Mutant> mutantsOf(const std::string& source);

std::string applied(const std::string& source, const Mutant& mutant);

}  // namespace parlor

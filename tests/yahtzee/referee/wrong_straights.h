// Runs the student's own tests with straights that are wrong on purpose.
//
// The rubric's `student_tests` would need the reference, which a handout must not have, and would
// fail tests that use a member which the student added. These straights derive from the student's.
#pragma once

#include "tools/suite/suite.h"

namespace parlor::yahtzee {

// A straight, right or wrong, is the set of rolls that it gives points for.
using Rule = std::function<bool(const std::string& dice)>;

bool isSmall(const std::string& dice);
bool isLarge(const std::string& dice);

// Fails unless a case that passes on correct straights fails on these.
void expectCaught(const Rule& small, const Rule& large, const std::string& bug);

}  // namespace parlor::yahtzee

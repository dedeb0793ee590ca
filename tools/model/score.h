// From tests to points and letters.
#pragma once

#include "tools/model/result.h"

namespace parlor {

// Works out each task's score, the total and the letter from the tests, marks, adjustments and
// floor, and gives `result` exactly the rubric's tasks. Calling it again changes nothing.
//
// A task earns its points times the mean fraction of its tests that are not voided (all its points
// if every test is). The total is never below 0. Scores have two decimals, and a task that is not
// all right never rounds up to full marks.
void score(const Rubric& rubric, Result& result);

std::string letterFor(const Rubric& rubric, double score);

}  // namespace parlor

// Undefined behaviour, for a suite that plays too many games to play them all with the sanitizers.
//
// The tests judge the plain program, where a missing return or a wrong index often does no harm.
// Afterwards a few games of each task, its tours, are played again on the build that `play` runs.
// A line at which that stops fails one more test, in the task of the first tour that reaches it.
// The tours of tasks that have lost a part of their points come first.
#pragma once

#include "tools/suite/suite.h"

namespace parlor {

struct Tour {
  std::string task;
  // Returns the last game that it started. If it throws a Failure, there is no such tour.
  std::function<Dialogue()> play;
};

// Call it to initialise a constant. `tours` is called once the tests have run.
bool takeTours(std::function<std::vector<Tour>()> tours);

// The student's line at which a sanitized program crashed, as "FILE:LINE"; else "".
std::string crashPlace(const Outcome& outcome);

}  // namespace parlor

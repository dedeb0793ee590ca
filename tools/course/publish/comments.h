// Ties markers' comments to the lines that they are about.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

// Gives each comment its line of `graded`, or flags it if it is about an upload that has been
// replaced. A row that does not say which upload is about the one that the folder held when the row
// first appeared; `before` is the student's result of the last run, if any. Throws UsageError for a
// file or a line that is not there.
void placeComments(Result& result, const Result* before, const Files& graded);

}  // namespace parlor

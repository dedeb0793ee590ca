// How a total comes about, and what markers said.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

std::string pointsText(double number);  // "1 point", "-1 point", "2.5 points"

// What stepsOfTotal() does with the points that go with a comment.
enum class CommentPoints {
  kEach,    // A line for each comment.
  kSummed,  // One line for all, where commentsOn() is shown too.
};

// None if the score is just what the tests gave, and none for an error, which has no score.
Strings stepsOfTotal(const Result& result, CommentPoints comments = CommentPoints::kEach);

// The comments on this upload, in printable text. Points are named once, however many lines have
// their comment. A comment on the whole work has the line 0.
std::vector<Finding> commentsOn(const Result& result);

}  // namespace parlor

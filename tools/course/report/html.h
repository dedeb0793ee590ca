// A student's page, and the class's.
#pragma once

#include "tools/course/report/feedback.h"

namespace parlor {

std::string asHtml(const Feedback& feedback);
std::string classHtml(const Rubric& rubric, const std::vector<Result>& results,
                      bool hasSimilarity = false);

}  // namespace parlor

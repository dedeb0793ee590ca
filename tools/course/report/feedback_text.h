// A Feedback as plain text.
#pragma once

#include "tools/course/report/feedback.h"

namespace parlor {

std::string asText(const Feedback& feedback);

// Its parts. Each is empty or ends with a newline.
std::string openingText(const Feedback& feedback);  // All that comes before the tasks.
std::string taskText(const ShownTask& task);        // Failures and notes.

}  // namespace parlor

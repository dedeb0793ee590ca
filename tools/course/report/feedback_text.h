// A Feedback as plain text.
#pragma once

#include "tools/course/report/feedback.h"

namespace parlor {

std::string asText(const Feedback& feedback);

// Its parts. Each is empty or ends with a newline.
std::string openingText(const Feedback& feedback);  // Notice, adjustments and repairs.
std::string taskText(const ShownTask& task);        // Failures and notes.
std::string closingText(const Feedback& feedback);  // The next steps.

}  // namespace parlor

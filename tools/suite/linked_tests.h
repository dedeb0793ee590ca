// Talks to a file of unit tests that is linked with the student's code, as runtime/report.h says.
// suite.h has the rest.
#pragma once

#include "tools/suite/session.h"

namespace parlor {

inline constexpr std::string_view kSkipped = "skipped";  // A verdict.

struct Listing {
  std::vector<std::pair<std::string, double>> tests;  // Name and weight.
  std::map<std::string, Namesake> namesakes;
};

Listing listingOf(const Program& program, const std::string& filter);

}  // namespace parlor

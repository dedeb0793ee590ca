// Talks to a file of unit tests that is linked with the student's code, as runtime/report.h says.
// suite.h has the rest.
#pragma once

#include "tools/suite/session.h"

namespace parlor {

inline constexpr std::string_view kSkipped = "skipped";  // A verdict.

struct Listing {
  WeightedTests tests;
  std::map<std::string, Namesake> namesakes;
};

// `how` gives the filter, and the way to ask a test_program.
Listing listingOf(const Program& program, const LinkedFile& how);
Strings namesIn(const Listing& listing);

// Runs a test_program that reports in TAP. The result has a test for each of `expected`; with none
// of those, it has the tests that were reported.
std::vector<LinkedTest> runTapProgram(const Program& program, const Strings& expected);

}  // namespace parlor

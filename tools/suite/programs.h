// Building and running, with the choices that suite.h does not offer.
#pragma once

#include "tools/suite/session.h"

namespace parlor {

BuildRequest requestOf(const Recipe& recipe);

// As build(). The request's entry need not be the recipe's.
const Program& build(const Recipe& recipe, const BuildRequest& request);

// The same program, built for another purpose.
const Program& rebuild(const Build& build, Instrument instrument);

struct Repeated {
  Outcome outcome;
  Files files;        // What its folder held at the end.
  bool began = true;  // If not, valgrind or a sanitizer gave up before any of the program ran.
};

// Does a run again, with `program` in place of the one that it had.
Repeated repeat(const RecordedRun& run, const Program& program);

// The same as it was, for a failure if it now crashes or hits a limit.
std::optional<Failure> breakdownOf(const RecordedRun& run);

// For a caller that starts a run itself: its command, and its failure if it crashed or hit a limit.
Command commandToRun(const RecordedRun& run);
std::optional<Failure> breakdownIn(const RecordedRun& run, const Outcome& outcome);

// Parts of a failure's message, each with its last line break. Both are empty for nothing.
std::string describeArguments(const Strings& arguments);
std::string shown(std::string_view heading, std::string_view text);

// Where a build for Instrument::kValgrind or kRaces writes its findings.
inline constexpr const char* kFaultLog = ".faults";

// What every run of a declared test finds in its folder, besides the rubric's `data`: the files of
// the starter, and then the student's, that are not code.
RunOptions declaredOptions();

// The options that make a file of tests run these, as linked_tests.cpp would.
RunOptions optionsToRun(const Build& build, const Strings& tests, RunOptions options);

}  // namespace parlor

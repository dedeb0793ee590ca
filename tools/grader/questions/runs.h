// The tests' runs once more, with the student's code traced.
#pragma once

#include <set>

#include "tools/engine/inspect/traced.h"
#include "tools/suite/session.h"

namespace parlor {

// Among the trusted files of a build, it tells that from the original.
inline constexpr const char* kTracedMark = ".traced";

struct TraceEvent {
  bool isValue = false;
  size_t site = 0;
  long value = 0;
};

// What a user sees of a run.
struct Screen {
  Strings lines;         // On a terminal, with what was typed.
  bool isSound = false;  // It broke no limit and did not crash.
  std::string trace;
};

struct TracedRun {
  RecordedRun run;  // Of the traced build.
  std::string task;
  std::string test;
  bool hasPassed = false;
  // Its input in words, if that is short, may be shown, and is all that the program depends on.
  std::string input;
  Screen screen;
  std::vector<TraceEvent> events;  // As far as none is left out.
  std::set<size_t> sites;

  bool isWhole() const { return events.size() < kTracedInFull; }
  bool isSeenByUser() const {
    return run.linkedTests.empty() &&
           (run.keys || !run.build->request.trusted.contains(run.build->request.entry));
  }
};

// Call it once the tests have run.
std::vector<TracedRun> traceRuns(const TracedCode& code);

Screen runChanged(const TracedRun& traced, size_t change);

// Whether the run that gave `screen` goes the same way whatever its unset variables hold.
bool isForeseeable(const TracedCode& code, const TracedRun& traced, size_t change,
                   const Screen& screen);

// For a run of a file of tests.
bool failsWhenChanged(const TracedRun& traced, size_t change);

}  // namespace parlor

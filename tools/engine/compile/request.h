// What to build, and from which of the files.
#pragma once

#include "tools/engine/compile/flags.h"
#include "tools/engine/compile/frameworks.h"
#include "tools/engine/model/exercise.h"

namespace parlor {

struct BuildRequest {
  Files files;
  Files trusted;  // Those of `files` that the suite brought.
  std::string entry;
  std::string target;  // For the work's own build file, if the rubric has `build`.
  // The entry, if it is the suite's own, and headers that only it may see. None is in `files`.
  Files secret;
  Strings with;      // Those of `secret` that are compiled beside the entry.
  Strings ownNames;  // What `secret` defines for itself; see clashes.h.
  Instrument instrument = Instrument::kNone;
  const Framework* framework = nullptr;  // If the entry is a file of tests.
  Files frameworkCopy;                   // The course's own, if it has one.
  Strings testArguments;                 // See LinkedFile::arguments.
  bool allowsGaps = false;  // What does not compile or link fails only where it is reached.
  bool standAlone = false;  // For people to run: with real clocks and real chance.

  bool isChanged(const std::string& file, const Exercise& exercise) const;  // From the starter.
  bool isExpected(const std::string& file, const Exercise& exercise) const;
};

// The request for one of the rubric's programs, whose entry is `entry` or its twin.
BuildRequest requestFor(const Rubric& rubric, const Files& files, const std::string& entry);

// The sources in which to look for what the entry needs. Where two define a name, the earlier wins.
struct SpareSources {
  Strings plain;
  Strings withMain;  // Only for what `plain` lacks, which may stand beside a main to try it out.
};
SpareSources spareSourcesOf(const BuildRequest& request, const Exercise& exercise);

}  // namespace parlor

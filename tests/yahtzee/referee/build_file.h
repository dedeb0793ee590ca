// Reads a student's BUILD file, without running it, to see which files it builds.
#pragma once

#include <set>
#include <string>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor::yahtzee {

struct Built {
  std::set<std::string> sources;
  std::set<std::string> headers;
  long unclearLine = 0;  // If not 0, that line was not understood, and may build more.
};

// What goes into `target` and all that it depends on. Reads lists of names, globs of `files` and
// sums of these; anything else is unclear. Throws a Failure for a missing comma, bracket or quotes.
Built builtInto(const std::string& target, const std::string& buildText, const Files& files);

// The files that `entry` needs: the headers that it includes, directly or not, and their .cpp
// twins.
Strings filesNeededBy(const std::string& entry, const Files& files);

// Whether another of the files has an #include of this one.
bool isIncluded(const std::string& file, const Files& files);

}  // namespace parlor::yahtzee

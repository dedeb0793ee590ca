// Reads a student's BUILD file, without running it, to see which files it builds.
#pragma once

#include <string>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor::yahtzee {

// The files that `entry` needs: the headers that it includes, directly or not, and their .cpp
// twins.
Strings filesNeededBy(const std::string& entry, const Files& files);

// The first missing comma or unmatched bracket, in plain words; "" if there is none.
std::string punctuationError(const std::string& buildText);

// Whether `target`, or anything it depends on, has `file` among its sources or headers. Follows
// lists, variables, labels, globs and lists made from stems ([name + ".cpp" for name in NAMES]).
// A file that `isIncluded` counts as a header, whatever its ending.
bool buildsFile(const std::string& buildText, const std::string& target, const std::string& file,
                bool isIncluded = false);

// Whether another of the files has an #include of this one.
bool isIncluded(const std::string& file, const Files& files);

}  // namespace parlor::yahtzee

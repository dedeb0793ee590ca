// The table of mistakes: how each shows in a tool's message, and what to tell the student.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

enum class Stage { kBuild, kWarning, kRun };

// Finds one of the student's files, given what a pattern's first * matched; "" if there is none.
using Finder = std::string (*)(const std::string& subject, const Files& sources);

struct KnownMistake {
  Stage stage;
  Strings patterns;         // Any one, anywhere in a line; * stands for any text.
  std::string_view advice;  // $1 and $2 are what the stars matched, $file what `finder` found.
  Finder finder = nullptr;  // The row applies only if this finds a file.
};

// The line that stands for a signal in the table, such as "<signal 11>".
std::string signalLine(int number);

// The first row that matches wins, so the specific comes before the general.
const std::vector<KnownMistake>& mistakes();

}  // namespace parlor

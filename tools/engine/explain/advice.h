// The table of mistakes: how each shows in a tool's message, and what to tell the student.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

enum class Stage { kBuild, kWarning, kRun };

struct Advice {
  std::string text;
  std::string evidence;  // The line that showed the mistake.
};

// The advice of the table's first row that one of `lines` matches; empty if none does. A signal is
// given as the line "<signal 11>".
Advice adviceFor(Stage stage, const Strings& lines, const Files& sources);

}  // namespace parlor

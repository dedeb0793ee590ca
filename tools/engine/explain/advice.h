// Looks a tool's message up in the table of mistakes.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"
#include "tools/engine/explain/mistakes.h"

namespace parlor {

struct Advice {
  std::string text;
  std::string evidence;  // The line that showed the mistake.
};

// The advice of the table's first row that one of `lines` matches; empty if none does. A signal is
// given as its signalLine().
Advice adviceFor(Stage stage, const Strings& lines, const Files& sources);

}  // namespace parlor

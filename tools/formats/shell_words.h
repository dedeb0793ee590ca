// A program's arguments as one would type them at a shell.
#pragma once

#include "tools/engine/base/text.h"

namespace parlor {

// Splits at blanks, and reads '...', "..." and \ as a shell does. A *, ? or ~ is just itself.
// Throws UsageError for an open quote, and for what a shell would not hand on: $NAME, `, <, >, |,
// ;, & and a comment. (wordexp() cannot be kept from expanding.)
Strings splitAsShell(std::string_view text);

// The reverse, with quotes only where they are needed.
std::string joinForShell(const Strings& words);

}  // namespace parlor

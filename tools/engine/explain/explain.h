// Compile errors and crashes in words that a first-year student can act on.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// Explains what a compiler or linker printed: for each of the first few errors the student's own
// line, once, and what to do; then the start of the raw message. `sources` are the student's files.
// The result is printable and of bounded size, whatever `raw` holds.
std::string explainBuildErrors(std::string_view raw, const Files& sources);

// The same for each warning that usually means a bug (not an unused variable, say), and then for
// the bugs in `sources` that the compiler does not see.
Strings explainWarnings(std::string_view raw, const Files& sources);

// Explains why a program died, from the signal (0 if none) and what it printed last, which may hold
// a sanitizer's report, a failed assert or an uncaught exception. Gives "" if neither shows a
// crash. An abort shows the student's line only if the program ran with
// ASAN_OPTIONS=handle_abort=1.
// `warnings` is what the compiler said of the program, which may name the cause.
std::string explainCrash(std::string_view output, int signal, const Files& sources,
                         std::string_view warnings = "");

// Breaks a paragraph into lines that fit a narrow terminal, each after `margin` spaces.
std::string wrap(std::string_view paragraph, int margin = 0);

}  // namespace parlor

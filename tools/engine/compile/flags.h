// The command lines of a build: the rubric's flags, and what Parlor adds to them.
#pragma once

#include "tools/engine/model/rubric.h"
#include "tools/engine/process/toolchain.h"

namespace parlor {

// What a build is for, besides running.
enum class Instrument {
  kNone,
  kSanitizers,  // To find a wrong index or pointer.
  kRaces,       // ThreadSanitizer.
  kValgrind,    // With line numbers, and with variables that were never set left so.
  kFileWatch,   // See runtime/watch_files.c.
  // These two are only for what the compiler says.
  kAsTheCourse,  // The rubric's flags and no other, since Parlor's own change some warnings.
  kUnsetNames,   // Optimised, where the compiler names variables that may never have been set.
};

// Without the source, the output and the folders of headers.
Strings compileCommand(const Toolchain& toolchain, const CompilerFlags& flags,
                       std::string_view source, Instrument instrument);

Strings linkFlags(Instrument instrument);

// Flags that find these headers by their bare names, and by any longer end of their paths.
Strings includeFlags(const Files& files);

// Whether the rubric's flags for this source turn warnings into errors.
bool refusesWarnings(const CompilerFlags& flags, std::string_view source);

}  // namespace parlor

// Precompiled headers that cannot change what compiles.
#pragma once

#include "tools/engine/process/confinement.h"
#include "tools/engine/process/toolchain.h"

namespace parlor {

// The `#include <...>` lines that `source` reaches, through its own headers, before it reaches any
// code or macro. Reading just these ahead of it gives the compiler the very same text: no more, so
// a forgotten #include still fails, and a global `count` clashes with nothing new.
std::string openingIncludes(const std::string& source, const Files& files);

// Where, in the folder of a compile, the headers of a test framework go.
inline constexpr std::string_view kLibraryFolder = ".build/library";

struct PrecompiledHeaders {
  const fs::path& folder;  // All the suites of a run share it.
  const Confinement& confinement;
  const Toolchain& toolchain;
  Limits limits;
  long usesToPayOff = 0;

  // The header to `-include` for those lines, or "" while it is not worth making. `compiler` is the
  // command, without a source.
  fs::path headerFor(const std::string& includes, const Files& library,
                     const Strings& compiler) const;
};

}  // namespace parlor

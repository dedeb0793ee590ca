// The compilers that build students' code.
#pragma once

#include <string>
#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

struct Toolchain {
  fs::path c;
  fs::path cpp;
  std::string version;            // "g++ (Debian 12.2.0-14) 12.2.0"
  std::vector<fs::path> folders;  // Its own, where it is installed outside the system's.
  Strings environment;            // What it needs there to find its libraries.

  // Flags, as this compiler spells them; none where it lacks the feature.
  Strings always;            // For every compile.
  Strings forC;              // So that C which older compilers only warn of still compiles.
  Strings fillUnset;         // A variable that was never set then holds the same rubbish each time.
  Strings linking;           // For every link.
  bool precompiles = false;  // It finds x.h.gch for -include x.h.

  const fs::path& compilerFor(std::string_view source) const { return isCSource(source) ? c : cpp; }
};

// Finds "gcc", "clang" or one such as "gcc-13" on PATH. Throws UsageError if it is not there.
Toolchain findToolchain(const std::string& name);

}  // namespace parlor

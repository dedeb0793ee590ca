// Finds out which files a program is made of, and builds it.
#pragma once

#include "tools/compile/compiler.h"

namespace parlor {

struct BuildRequest {
  Files files;
  Files trusted;  // Those of `files` that the suite brought.
  std::string entry;
  bool sanitize = false;
  bool googleTest = false;
};

struct BuildResult {
  fs::path program;    // Empty if the build failed.
  Strings sources;     // What it is made of, the entry first.
  std::string errors;  // As the compiler or linker printed them.
  std::string limit;   // Or in plain words, if one was stopped.
  std::string doubt;   // Why staff should look at a program that did build.
};

// Compiles each source alone, and links the entry with the shim and with the objects that it needs.
// So a spare file, a backup with its own main or a broken file matters only where it is used.
BuildResult buildProgram(Compiler& compiler, const Exercise& exercise, const BuildRequest& request);

}  // namespace parlor

// Finds out which files a program is made of, and builds it.
#pragma once

#include "tools/engine/compile/compiler.h"
#include "tools/engine/compile/request.h"

namespace parlor {

struct BuildResult {
  fs::path program;           // Empty if the build failed.
  Strings sources;            // What it is made of, the entry first.
  std::string errors;         // As the compiler or linker printed them.
  std::string limit;          // Or in plain words, if one was stopped.
  Strings doubts;             // Why staff should look at a program that did build.
  std::string warnings;       // As the compiler printed them.
  Strings gaps;               // The errors of each; see runtime/missing.c.
  bool waitsForTime = false;  // It has threads or timeouts, which a fixed clock would upset.
  bool isSanitized = false;
  fs::path libraries;  // A folder that it needs when it runs, if its own build made any.
};

// The objects of tools/engine/runtime that any program of this request gets.
Objects runtimeFor(Compiler& compiler, const BuildRequest& request);

// Compiles each source alone, and links the entry with the shim and with the objects that it needs.
// So a spare file, a backup with its own main or a broken file matters only where it is used.
BuildResult buildProgram(Compiler& compiler, const BuildRequest& request);

}  // namespace parlor

// The test frameworks whose files can be linked with a student's code.
//
// Each has a main in tools/engine/runtime that speaks the protocol of report.h there, so that
// listing tests, choosing them and reading their verdicts is the same for all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

struct Framework {
  std::string key;      // In the rubric.
  std::string package;  // Debian's; empty if it has none.
  std::string file;     // Shows that the package is installed.
  std::string main;     // In tools/engine/runtime.
  // Also there, and included in place of the framework's headers. It chooses between the course's
  // copy and the system's. Empty if the headers are always the system's.
  std::string wrapper;
  Strings headers;     // How their names start.
  Strings mainMacros;  // Defining one asks the header for a main, which we bring instead.
  Strings macros;      // Its assertions. One that ends in _ is the start of several.

  // For the linker, given the file of tests and the course's copy of the framework, if any.
  Strings (*libraries)(std::string_view tests, const Files& copy) = nullptr;
  // The program's arguments that choose these tests. Null where the main goes by the request alone.
  Strings (*select)(const Strings& names) = nullptr;
  // The same for a filter of the rubric, which may be empty.
  Strings (*filter)(const std::string& filter) = nullptr;

  // The file's own main stays, and runs one test in each process. What that prints is its message.
  bool runsAlone = false;
  Strings wrapped;  // The functions at which our main steps in, with the linker's --wrap.
  Strings chatter;  // How the lines start that say nothing of a failure.
  // How a word starts that each file of its tests has. A student's own header may be check.h too.
  std::string sign;
  // A main for a file of tests that has none.
  std::string (*mainFor)(std::string_view tests) = nullptr;

  bool owns(std::string_view file) const;  // It is a header or a source of the framework itself.
};

// Any file of tests with its own main, which says by its exit status whether they passed.
inline constexpr std::string_view kTestProgram = "test_program";

const std::vector<Framework>& frameworks();

const Framework& frameworkNamed(std::string_view key);  // There must be one.

// Null if there is none. The first goes by the name alone, and so knows no framework with a `sign`.
const Framework* frameworkOfHeader(std::string_view name);
const Framework* frameworkUsedBy(std::string_view code);

}  // namespace parlor

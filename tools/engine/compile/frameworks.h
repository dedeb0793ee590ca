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
  std::string package;  // Debian's.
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
};

const std::vector<Framework>& frameworks();

const Framework& frameworkNamed(std::string_view key);  // There must be one.

// The framework whose header this is, or that this code includes; null if there is none.
const Framework* frameworkOfHeader(std::string_view name);
const Framework* frameworkUsedBy(std::string_view code);

}  // namespace parlor

// The test frameworks whose files can be linked with a student's code.
//
// Each has a main in tools/engine/runtime that speaks the protocol of report.h there, so that
// listing tests, choosing them and reading their verdicts is the same for all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/base/text.h"

namespace parlor {

struct Framework {
  std::string key;    // In the rubric.
  std::string main;   // In tools/engine/runtime.
  Strings headers;    // How the names of its headers start.
  Strings libraries;  // For the linker.
  // The program's arguments that choose these tests, or this one filter. Null where the main goes
  // by the request alone.
  Strings (*select)(const Strings& names) = nullptr;
};

const std::vector<Framework>& frameworks();

const Framework& frameworkNamed(std::string_view key);  // There must be one.

// The framework whose header this is, or that this code includes; null if there is none.
const Framework* frameworkOfHeader(std::string_view name);
const Framework* frameworkUsedBy(std::string_view code);

}  // namespace parlor

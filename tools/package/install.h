// Copies of Parlor that need neither the checkout nor Bazel.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

inline constexpr std::string_view kVersion = "1.0.0";

// Writes bin/parlor, its bash completion and share/parlor below `prefix`, in place of any older
// copy.
void install(const fs::path& prefix);

// The same as a .tar.gz, with the libraries and their loader, so that it runs on other
// distributions.
void writePackage(const fs::path& file);

// A Gradescope autograder. `hideUntil` is passed on to `parlor export`.
void writeAutograder(const std::string& nameOrFolder, const std::string& hideUntil,
                     const fs::path& zip);

}  // namespace parlor

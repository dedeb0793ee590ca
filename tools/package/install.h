// Copies of Parlor that need neither the checkout nor Bazel.
#pragma once

#include "tools/engine/model/exercise.h"
#include "tools/formats/output.h"

namespace parlor {

inline constexpr std::string_view kVersion = "1.0.0";

// See installation.h. `readers` are those of the solutions and hidden tests.
void install(const fs::path& prefix, Readers readers);

// The same as a .tar.gz, with the libraries and their loader, so that it runs on other
// distributions.
void writePackage(const fs::path& file);

struct AutograderOptions {
  std::string hideUntil;  // For `parlor export`.
  int minutes = 0;        // Gradescope's timeout.
};

// A Gradescope autograder.
void writeAutograder(const std::string& nameOrFolder, const AutograderOptions& options,
                     const fs::path& zip);

}  // namespace parlor

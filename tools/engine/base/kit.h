// The folder in which Parlor keeps its own files.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// One of Parlor's own files, by its path in the source tree: "tools/inspect/inspect". Bazel's
// runfiles and an installed copy are laid out alike.
fs::path kitPath(const fs::path& file = "");

// How to start one of Parlor's own programs. A packaged copy brings its own loader and libraries.
Strings kitCommand(const fs::path& program);

}  // namespace parlor

// Finds a policy's files. One that is misnamed or misplaced is an error, since passing it over
// would change grades unseen.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// A path is empty if there is no such file.
struct PolicyFiles {
  fs::path settings;
  fs::path roster;
  fs::path extensions;
  fs::path comments;
  fs::path worksheet;
  std::vector<fs::path> marks;  // marks.csv, and then the markers' sheets by name.
  Strings unused;               // The names of all else in the folder.

  std::vector<fs::path> all() const;
};

PolicyFiles findPolicyFiles(const fs::path& folder);  // Throws UsageError.

}  // namespace parlor

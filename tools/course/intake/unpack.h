// Unpacks the archive of a whole class onto the disk, a piece at a time.
#pragma once

#include "tools/engine/model/submission.h"
#include "tools/formats/archive.h"

namespace parlor {

// Throws BadArchive once an archive has more than any class would.
class ClassLimits {
 public:
  void count(const Entry& entry);

 private:
  size_t entries_ = 0;
  size_t bytes_ = 0;
};

// What was wrong with single entries, by the place where each would be. One student's bad entry
// does not stop the class.
using Mishaps = std::map<fs::path, Submission>;

// Writes only below `folder`, and no links. Throws BadArchive.
Mishaps unpackClass(const fs::path& archive, const fs::path& folder);

}  // namespace parlor

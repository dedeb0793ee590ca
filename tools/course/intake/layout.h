// Tells one submission from a class.
#pragma once

#include "tools/course/intake/intake.h"

namespace parlor {

struct Layout {
  enum class Kind {
    kOne,
    kClass,    // `path` is the folder that holds the students.
    kWrapper,  // There is nothing but the archive `path`, which may be either.
  };
  Kind kind = Kind::kOne;
  std::string path;
  Strings beside;  // Files outside `path`.

  // For telling a section from a student. What lies in a git repository is in neither list.
  Strings wrappers;         // The folders that were passed through, and the archive.
  Strings members;          // The names in `path` that may hold work, or a download's ids.
  bool isDownload = false;  // A course system surely named them.
};

// Looks at a folder or an archive, mostly at its names. With `isClass`, a folder that has the
// exercise's files beside its students is still a class. Throws BadArchive.
Layout guessLayout(const fs::path& path, const Exercise& exercise, bool isClass);

// The same for an archive inside `path`. Each of `archives` lies in the one before.
Layout guessLayoutWithin(const fs::path& path, const Strings& archives, const Exercise& exercise);

}  // namespace parlor

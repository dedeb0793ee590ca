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
};

// Looks at a folder or an archive, mostly at its names. With `isClass`, a folder that has the
// exercise's files beside its students is still a class. Throws BadArchive.
Layout guessLayout(const fs::path& path, const Exercise& exercise, bool isClass);

}  // namespace parlor

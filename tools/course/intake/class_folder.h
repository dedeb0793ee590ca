// From the folder that holds a class's students, or its sections, to their uploads.
#pragma once

#include "tools/course/intake/intake.h"
#include "tools/course/intake/sections.h"
#include "tools/course/intake/unpack.h"

namespace parlor {

// The upload of a folder, archive or single file that is named after its student.
Upload plainUpload(const fs::path& path);

class ClassReader {
 public:
  ClassReader(const Exercise& exercise, fs::path scratch)
      : exercise_(exercise), scratch_(std::move(scratch)) {}

  // A folder as it is, or an archive unpacked into a new one. Throws BadArchive.
  fs::path open(const fs::path& path);

  // `beside` are the files that were passed on the way to `folder`.
  Download read(const fs::path& folder, Strings beside, const std::string& section = "");

 private:
  bool readSection(const fs::path& path, const WayToSection& way, const std::string& section,
                   Download& whole);

  const Exercise& exercise_;
  fs::path scratch_;
  Mishaps mishaps_;
  int opened_ = 0;
};

}  // namespace parlor

// Tells the sections of a class from its students. Both are folders or archives, and a student's
// may have folders of its own, so the names and the neighbours decide.
#pragma once

#include "tools/course/intake/intake.h"

namespace parlor {

struct WayToSection {
  // The way from the section to its students: the path of each archive within the one before, and
  // last that of their folder, which may be "".
  Strings steps;
  Strings beside;  // Files on the way.
};

// Those of the folders and archives `names` in `folder` that are sections. Within a section, only
// one that is beyond doubt is another.
std::map<std::string, WayToSection> findSections(const fs::path& folder, const Strings& names,
                                                 const Exercise& exercise, bool isInSection);

}  // namespace parlor

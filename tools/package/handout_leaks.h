// Looks for what must not reach students.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// Whether a file, by its name, is for instructors: "notes/nim.md", "instructor_guide.md".
bool isInstructorsNote(const std::string& name);

// A sentence for each file of `given` that holds reference code, a hidden case or a note. Code is
// found under any name, and when indented differently or commented out; not when it is reworded.
Strings findLeaks(const Exercise& exercise, const Files& given);

}  // namespace parlor

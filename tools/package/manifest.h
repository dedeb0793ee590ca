#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// The text of the one file that tells the students' side of the rubric and the starter. It leaves
// out the reference and every hidden test.
std::string manifestOf(const Exercise& exercise);

}  // namespace parlor

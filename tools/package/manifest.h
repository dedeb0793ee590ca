// What the students' side is told of an exercise.
#pragma once

#include "tools/engine/model/exercise.h"

namespace parlor {

// The rubric, the starter and the visible tests: no reference, and no hidden test. Unless the
// exercise is prepared, the tests that the reference must complete are left out too.
Exercise visiblePart(const Exercise& exercise);

// The visible tests and their data, for students to read.
Files readableTests(const Exercise& exercise);

}  // namespace parlor

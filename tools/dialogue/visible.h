// What the tests of visible_test() include. For tests that grading runs too, see suite.h.
#pragma once

#include <gtest/gtest.h>

#include "tools/dialogue/dialogue.h"

namespace parlor {

// Starts the game that the BUILD file names in `plays`.
Dialogue play(const RunOptions& options = {});

}  // namespace parlor

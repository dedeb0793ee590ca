// What a starter's visible tests include.
#pragma once

#include <gtest/gtest.h>

#include "tools/dialogue/dialogue.h"

namespace parlor {

// Starts the game that the BUILD file names in `plays`.
Dialogue play(const RunOptions& options = {});

}  // namespace parlor

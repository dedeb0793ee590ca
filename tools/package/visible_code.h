// Files of unit tests, cut down to the tests that students may read.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// Keeps the tests that have these names, the declarations that they use, and every directive.
Files withOnlyTests(Files sources, const Strings& names);

}  // namespace parlor

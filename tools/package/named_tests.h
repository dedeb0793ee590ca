// Hides tests in a file whose own main calls them, and which knows each by its function.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// Takes out each of these tests, the line that registers it, and what only such tests use. A
// function that is called in any other way stays, with an empty body. Throws UsageError for a test
// that has no function of its own.
Files withoutNamedTests(Files sources, const Strings& hidden);

}  // namespace parlor

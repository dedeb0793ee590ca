// Files of unit tests, cut down to the tests that students may read.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"
#include "tools/engine/model/rubric.h"

namespace parlor {

// Keeps the tests that have these names, the declarations that they use, and every directive.
// `namesakes` are those of them that share a name. The others of that name stay with an empty body,
// so that all are called as they were.
Files withOnlyTests(Files sources, Strings names, const std::vector<Namesake>& namesakes = {});

}  // namespace parlor

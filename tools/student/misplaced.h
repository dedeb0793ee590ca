// Files that have the wrong name, lie in the wrong place or disagree with BUILD. Without a word on
// these, a student's work would seem to be lost.
#pragma once

#include "tools/student/work.h"

namespace parlor {

// A few sentences for each.
Strings misplacedFiles(const Workspace& workspace, const Work& work);

}  // namespace parlor

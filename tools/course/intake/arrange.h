// The last step of loading an upload: giving each file the name that the exercise expects.
#pragma once

#include "tools/course/intake/locate.h"

namespace parlor {

// Puts the files into `submission` under their new names, with the #include lines and BUILD files
// changed to match, and says there what it did.
void arrange(const Files& files, const Location& location, const Exercise& exercise,
             Submission& submission);

}  // namespace parlor

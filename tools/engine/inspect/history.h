// The `history` check. The caller runs git, since only it knows where that is safe.
#pragma once

#include <string_view>

#include "tools/engine/inspect/verdict.h"

namespace parlor {

// The arguments, from "log" on, that make git print what judgeHistory() reads.
Strings gitLogArguments();

// Judges that output; an empty one means no commits. A last commit that was cut short is ignored.
Verdict judgeHistory(std::string_view log, int commitsNeeded);

// The first line of each commit's message, the oldest first.
Strings subjectsIn(std::string_view log);

}  // namespace parlor

// Reads hints.md, which has a few hints for each task, to be given one at a time:
//
//   ## task_id
//   1. A question.
//   2. A nudge.
#pragma once

#include <map>

#include "tools/engine/base/text.h"

namespace parlor {

// By task. A colon may follow the id, and anything after that.
std::map<std::string, Strings> parseHints(std::string_view text);

}  // namespace parlor

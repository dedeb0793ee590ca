// Where a student finds help with a task.
#pragma once

#include "tools/engine/model/rubric.h"

namespace parlor {

// The line, from 1, of the heading or else the table row that has `id` in backticks; 0 if none.
size_t lineOfRule(std::string_view page, std::string_view id);

// The hints that the student has had, and one more. `memory` is a file that keeps count.
std::string nextHint(const Task& task, const fs::path& memory);

}  // namespace parlor

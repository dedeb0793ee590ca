// Reads roster.csv.
#pragma once

#include "tools/course/people/directory.h"
#include "tools/formats/moment.h"

namespace parlor {

// Everyone has an id, and the first is theirs if they hand nothing in. Throws UsageError.
Directory readRoster(const fs::path& file, DateOrder order = DateOrder::kUnknown);

// Whether it is Moodle's worksheet, and has the time of some work or a draft.
bool tellsOfWork(const Directory& list);

// The names of columns that identify a student, the most telling first.
const Strings& idColumns();

// False for a comment, a rule or the header again. Refuses a row that is longer than the header,
// since its cells have probably slipped.
bool isRecord(const Table& table, const Row& row);

}  // namespace parlor

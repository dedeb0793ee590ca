// Tells the student's work from the files that they were given.
#pragma once

#include <string>

namespace parlor::yahtzee {

// Whether the submission has this file, and it differs from the starter of every release. Spaces
// and line endings do not count, since editors change those unasked.
bool isOwnWork(const std::string& file);

}  // namespace parlor::yahtzee

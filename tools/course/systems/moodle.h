// What a roster needs to know of Moodle's grading worksheet.
#pragma once

#include "tools/formats/table.h"

namespace parlor {

// "Participant 5531", in any language, gives "5531". Anything else gives "".
std::string participantNumber(const std::string& cell);

// In any language.
bool isMoodleWorksheet(const Table& table);

}  // namespace parlor

// Reads an .xlsx workbook, with libarchive and pugixml.
#pragma once

#include "tools/formats/table.h"

namespace parlor {

// The rows of a workbook's one sheet that is not empty, with each cell as text: a date is
// "2026-03-09" or "2026-03-09 17:00:00", a percentage "85%", and a number is not rounded. Empty
// rows are left out. Throws BadValue, with the end of a sentence: "has 2 sheets...".
std::vector<Row> readWorkbook(std::string_view bytes);

}  // namespace parlor

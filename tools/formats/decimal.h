// Numbers as spreadsheets write them, with a decimal point or a decimal comma.
#pragma once

#include <optional>

#include "tools/formats/table.h"

namespace parlor {

// The decimal mark that a sheet's numbers show: '.' from "2.5", ',' from "2,5" or "1.000,00".
// Nothing if none shows one, or they disagree.
std::optional<char> decimalMarkOf(const Strings& numbers);

// Reads "20", "2,5" and "1.000,00"; nothing if the text is no number. "1,000" and "1.000" have two
// readings: `mark` settles which, and without it this throws a BadValue that names both.
std::optional<double> parseDecimal(std::string_view text, std::optional<char> mark);

}  // namespace parlor

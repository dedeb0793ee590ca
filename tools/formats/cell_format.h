// A workbook keeps dates, times and percentages as plain numbers; only a cell's format tells which.
#pragma once

#include <string>

namespace parlor {

// The code of a format that a workbook gives only by number, as far as showCell() needs it.
std::string builtInFormat(int number);

// `code` is like "0.0%" or "d/m/yy h:mm". Days count from 1899-12-30, or from 1904-01-01.
std::string showCell(double value, const std::string& code, bool isFrom1904);

}  // namespace parlor

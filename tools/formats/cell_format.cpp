#include "tools/formats/cell_format.h"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <ranges>
#include <sstream>

#include "tools/formats/moment.h"

namespace parlor {
namespace {

constexpr char kDigitPlace = '\1';

// What a format's code says of positive numbers.
struct CellFormat {
  std::string signs;    // In lower case, and without its fixed text.
  std::string pattern;  // With its fixed text, and kDigitPlace for each 0.

  bool hasAny(std::string_view these) const {
    return signs.find_first_of(these) != std::string::npos;
  }
};

CellFormat readCellFormat(const std::string& code) {
  CellFormat format;
  for (size_t at = 0; at < code.size() && code[at] != ';'; ++at) {
    const char c = code[at];
    if (c == '"' || c == '[') {
      const size_t end = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
      const std::string inside = code.substr(at + 1, end - at - 1);
      if (c == '"') format.pattern += inside;
      // Brackets hold a colour, a condition or a language, or else make hours run past 24.
      if (c == '[' && inside.find_first_not_of("hHmMsS") == std::string::npos) format.signs += 'h';
      at = end;
    } else if (c == '\\' || c == '_' || c == '*') {
      ++at;
      if (c == '\\') format.pattern += code.substr(at, 1);
    } else {
      format.signs += c;
      format.pattern += c == '0' ? kDigitPlace : c;
    }
  }
  format.signs = replaceAll(lowerCase(format.signs), "general", "#");
  return format;
}

// A spreadsheet keeps 15 digits, and the rest is noise. An id never gets an exponent.
std::string showNumber(double value) {
  std::ostringstream text;
  if (value == std::floor(value)) {
    text << std::fixed << std::setprecision(0) << value;
  } else {
    text << std::setprecision(15) << value;
  }
  return text.str();
}

// 417 by "N"000000 is N000417.
std::string showId(std::string digits, std::string pattern) {
  for (char& c : std::views::reverse(pattern)) {
    if (c != kDigitPlace) continue;
    c = digits.empty() ? '0' : digits.back();
    if (!digits.empty()) digits.pop_back();
    if (pattern.find(kDigitPlace) == std::string::npos)
      return pattern.insert(&c - pattern.data(), digits);
  }
  return digits;
}

std::string showDuration(long long seconds) {
  const auto twoDigits = [](long long number) { return cat(number < 10 ? "0" : "", number); };
  return cat(twoDigits(seconds / kHour), ':', twoDigits(seconds % kHour / kMinute), ':',
             twoDigits(seconds % kMinute));
}

}  // namespace

std::string builtInFormat(int number) {
  const auto isIn = [&](int first, int last) { return number >= first && number <= last; };
  if (isIn(9, 10)) return "0%";
  if (isIn(18, 21) || isIn(32, 33) || isIn(45, 47)) return "h:mm";
  if (number == 22) return "y-m-d h:mm";
  // The later ones are East Asian.
  return isIn(14, 17) || isIn(27, 36) || isIn(50, 58) ? "y-m-d" : "General";
}

std::string showCell(double value, const std::string& code, bool isFrom1904) {
  constexpr double kLastDay = 2'958'465;  // 9999-12-31
  constexpr double kLongestDuration = 1000;
  const CellFormat format = readCellFormat(code);
  if (format.hasAny("ymdhs") && value >= 0 && value <= kLastDay) {
    const long long seconds = std::llround(value * kDay);
    if (!format.hasAny("yd") && value < kLongestDuration) return showDuration(seconds);
    const long long daysTo1970 = isFrom1904 ? 24'107 : 25'569;
    const std::string moment = replaceAll(formatMoment({seconds - daysTo1970 * kDay}), "T", " ");
    const bool isDateAlone = !format.hasAny("h") && seconds % kDay == 0;
    return isDateAlone ? moment.substr(0, moment.find(' ')) : moment;
  }
  if (format.hasAny("%")) return showNumber(value * 100) + '%';
  const std::string number = showNumber(value);
  if (contains(format.pattern, "%")) return number + '%';
  const bool isPadded = format.signs.find_first_not_of("0- ") == std::string::npos;
  return isPadded && isDigits(number) ? showId(number, format.pattern) : number;
}

}  // namespace parlor

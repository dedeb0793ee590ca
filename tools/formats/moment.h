// Dates and times, as people, spreadsheets and course systems write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "tools/formats/table.h"

namespace parlor {

inline constexpr long long kMinute = 60;
inline constexpr long long kHour = 60 * kMinute;
inline constexpr long long kDay = 24 * kHour;

struct Moment {
  long long clock = 0;              // Seconds from 1970-01-01 00:00, as a clock on the wall shows.
  std::optional<long long> offset;  // Seconds east of UTC, if it was given.
};

enum class DateOrder { kUnknown, kDayFirst, kMonthFirst };

// Reads "2026-03-09T16:07:31-07:00", "Monday, March 9th, 2026 at 4:07 pm", "9.3.2026 16:07",
// "3/9/26" and their like. A date alone means its last second. Throws BadValue, also for a date
// that could be read in two ways.
Moment parseMoment(std::string_view text, DateOrder order = DateOrder::kUnknown);

// "2026-03-09T16:07:31", and the offset if there is one.
std::string formatMoment(const Moment& moment);

// The same for a time that parseMoment() reads, and "" for any other text.
std::string plainTime(std::string_view written);

// Also for "Donnerstag, 12. März 2026, 02:59", in the commoner languages of Europe.
std::string plainTimeInAnyLanguage(std::string_view written);

}  // namespace parlor

#include "tools/formats/moment.h"

#include <cctz/time_zone.h>

#include <algorithm>
#include <cmath>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

// The formats are those of text that plainSpelling() gives, with dashes between a date's parts.
const Strings kPlainDates = {"%Y-%m-%d", "%E4Y%m%d", "%Y-%b-%d", "%d-%b-%Y",
                             "%b-%d-%Y", "%d-%b-%y", "%b-%d-%y"};
const Strings kDayFirstDates = {"%d-%m-%Y", "%d-%m-%y"};
const Strings kMonthFirstDates = {"%m-%d-%Y", "%m-%d-%y"};
// A space stands for any spaces, or none.
const Strings kTimes = {"%H:%M", "%H:%M:%E*S", "%I:%M %p", "%I:%M:%E*S %p", "%I %p"};
const Strings kOffsets = {"%Ez", "utc%Ez", "gmt%Ez", "z", "utc", "gmt"};

const Strings kFillers = {"\u00A0", "\u202F", ",", "@", "_", "o'clock", "midnight"};
const Strings kWeekdays = {"mon", "tue", "wed", "thu", "fri", "sat", "sun"};
const Strings kAfterADay = {"st", "nd", "rd", "th", "t"};  // "9th", and the T of ISO 8601.

constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kLetters = "abcdefghijklmnopqrstuvwxyz";

// Removes from the start of `text` all that is among `characters`, and returns it.
std::string takeAll(std::string_view& text, std::string_view characters) {
  const std::string taken(text.substr(0, text.find_first_not_of(characters)));
  text.remove_prefix(taken.size());
  return taken;
}

// Removes the first of `starts` that `text` starts with, and returns whether there was one.
bool skipOne(std::string_view& text, const Strings& starts) {
  const auto found = std::ranges::find_if(starts, [&](auto& it) { return text.starts_with(it); });
  if (found != starts.end()) text.remove_prefix(found->size());
  return found != starts.end();
}

// In lower case and without the words that add nothing. Each number gets an even count of digits,
// so that "107" and "+2" are "0107" and "+02".
std::string plainSpelling(std::string_view written) {
  std::string text = lowerCase(written.substr(0, 200));
  for (const std::string& filler : kFillers) text = replaceAll(text, filler, " ");
  text = replaceAll(replaceAll(text, "a.m.", "am"), "p.m.", "pm");
  text = replaceAll(text, "noon", "12:00");
  std::string plain;
  for (std::string_view rest = text; !rest.empty();) {
    if (const std::string number = takeAll(rest, kDigits); !number.empty()) {
      plain += number.size() % 2 == 0 ? number : '0' + number;
      if (skipOne(rest, kAfterADay)) plain += ' ';
    } else if (const std::string word = takeAll(rest, kLetters); word.empty()) {
      plain += rest[0];
      rest.remove_prefix(1);
    } else if (contains(kWeekdays, word.substr(0, 3))) {
      skipOne(rest, {"."});
    } else if (word != "at" && word != "of") {
      plain += word == "sept" ? "sep" : word;
    }
  }
  return trim(plain);
}

struct MomentParts {
  std::string date;
  bool isDotted = false;  // As in 9.3.2026.
  std::string time;
  std::string offset;
};

MomentParts splitMoment(std::string_view plain) {
  constexpr size_t kWholeDate = std::string_view("20260309").size();
  Strings date = {takeAll(plain, kDigits)};
  const bool isDotted = plain.starts_with('.');
  if (date[0].empty()) date[0] = takeAll(plain, kLetters);
  const bool isWhole = isDigits(date[0]) && date[0].size() == kWholeDate;
  while (date.size() < 3 && !isWhole) {
    takeAll(plain, "-/. ");
    const std::string number = takeAll(plain, kDigits);
    date.push_back(number.empty() ? takeAll(plain, kLetters) : number);
  }
  skipOne(plain, {"."});
  // Each of kOffsets starts with one of these, and no time has one.
  const size_t offset = std::min(plain.find_first_of("+-zug"), plain.size());
  return {join(date, "-"), isDotted, trim(plain.substr(0, offset)), trim(plain.substr(offset))};
}

// Seconds since 1970, by the first of `formats` that fits.
std::optional<long long> parseWith(const Strings& formats, const std::string& text) {
  for (const std::string& format : formats) {
    cctz::time_point<cctz::seconds> time;
    if (!cctz::parse(format, text, cctz::utc_time_zone(), &time)) continue;
    const auto year = cctz::convert(time, cctz::utc_time_zone()).year();
    const bool isDate = contains(format, "%d");
    if (!isDate || (year >= 1990 && year <= 9999)) return time.time_since_epoch().count();
  }
  return std::nullopt;
}

std::optional<long long> readDate(const MomentParts& parts, DateOrder order,
                                  std::string_view written) {
  if (const auto plain = parseWith(kPlainDates, parts.date)) return plain;
  const auto dayFirst = parseWith(kDayFirstDates, parts.date);
  const auto monthFirst = parseWith(kMonthFirstDates, parts.date);
  // Whoever writes 9.3.2026 puts the day first, unless the course says otherwise.
  if (order == DateOrder::kMonthFirst) return monthFirst || !parts.isDotted ? monthFirst : dayFirst;
  if (order == DateOrder::kDayFirst || parts.isDotted) return dayFirst;
  if (dayFirst && monthFirst && dayFirst != monthFirst) {
    throw BadValue(cat(quote(written),
                       " could have the day or the month first. Write it like 2026-03-09, or put "
                       "\"date_order: day_first\" or \"date_order: month_first\" in policy.yaml."));
  }
  return dayFirst ? dayFirst : monthFirst;
}

// Seconds into the day. A date alone means its last.
std::optional<long long> readTime(std::string_view written) {
  if (written.empty()) return kDay - 1;
  // "1607", "16.07" and "16h07" are "16:07". Brightspace writes "407 PM".
  std::string time = takeAll(written, kDigits);
  if (time.size() == 2 && skipOne(written, {".", "h"})) time += ':';
  for (size_t at = 2; at + 1 < time.size(); at += 3) time.insert(at, ":");
  time += written;
  if (time == "24:00" || time == "24:00:00") return kDay;
  if (time.starts_with("00:") && time.ends_with('m')) time.replace(0, 2, "12");  // "0:30 am"
  return parseWith(kTimes, time);
}

}  // namespace

Moment parseMoment(std::string_view text, DateOrder order) {
  // A spreadsheet's cell that lost its format shows days since 1899-12-30.
  constexpr double kDaysTo1970 = 25'569;
  if (const std::optional<double> days = parseNumber(replaceAll(text, ",", "."));
      days > 40'000 && days < 80'000) {
    return {std::llround((*days - kDaysTo1970) * kDay / kMinute) * kMinute +
            (*days == std::floor(*days) ? kDay - 1 : 0)};
  }
  const MomentParts parts = splitMoment(plainSpelling(text));
  const auto date = readDate(parts, order, text);
  const auto time = readTime(parts.time);
  // Midnight of 1970 in a zone east of UTC comes before midnight in UTC.
  const auto before = parts.offset.empty() ? 0 : parseWith(kOffsets, parts.offset);
  if (!date || !time || !before || std::abs(*before) >= 15 * kHour) {
    throw BadValue(cat(quote(text),
                       " is not a date and time. Write it like 2026-03-09 17:00, or with an offset "
                       "like 2026-03-09 17:00 -05:00."));
  }
  Moment moment = {*date + *time};
  if (!parts.offset.empty()) moment.offset = -*before;
  return moment;
}

std::string formatMoment(const Moment& moment) {
  const cctz::seconds offset(moment.offset.value_or(0));
  const cctz::time_point<cctz::seconds> instant(cctz::seconds(moment.clock) - offset);
  return cctz::format(moment.offset ? "%Y-%m-%dT%H:%M:%S%Ez" : "%Y-%m-%dT%H:%M:%S", instant,
                      cctz::fixed_time_zone(offset));
}

std::string plainTime(std::string_view written) {
  try {
    return formatMoment(parseMoment(written));
  } catch (const BadValue&) {
    return "";
  }
}

}  // namespace parlor

#include "tools/formats/moment.h"

#include <cctz/time_zone.h>

#include <cmath>
#include <regex>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

// In a format a blank stands for any blanks, or none.
const Strings kTimes = {"%H:%M", "%H:%M:%E*S", "%I:%M %p", "%I:%M:%E*S %p", "%I %p"};
const Strings kPlainDates = {"%Y-%m-%d", "%Y-%b-%d", "%d-%b-%Y",
                             "%b-%d-%Y", "%d-%b-%y", "%b-%d-%y"};
const Strings kDayFirstDates = {"%d-%m-%Y", "%d-%m-%y"};
const Strings kMonthFirstDates = {"%m-%d-%Y", "%m-%d-%y"};

struct Rewrite {
  std::regex pattern;
  const char* replacement;
};

// Takes people's spellings to "DATE|TIME|OFFSET", with dashes between the parts of the date.
std::string spelledPlainly(std::string_view written) {
  static const std::vector<Rewrite> kRewrites = {
      {std::regex("\u00A0|\u202F|o'clock|midnight|[,@_]"), " "},
      {std::regex("([ap])\\.m\\."), "$1m"},
      {std::regex("noon"), "12:00"},
      {std::regex(R"(\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?|\b(at|of)\b)"), " "},
      {std::regex(R"((\d)(st|nd|rd|th|t))"), "$1 "},
      {std::regex(R"(sept\b)"), "sep"},
      {std::regex(R"(^ *(\d{4})(\d\d)(\d\d)\b)"), "$1 $2 $3"},
      {std::regex(R"(^\s*(\d+(?!\d)|[a-z]+)[-/. ]*(\d+(?!\d)|[a-z]+)[-/. ]*(\d+)\.?\s*)"),
       "$1-$2-$3|"},
      {std::regex(R"(\|(\d\d?)[.h](\d\d))"), "|$1:$2"},
      {std::regex(R"(\|(\d\d?)(\d\d)(\d\d)(?!\d))"), "|$1:$2:$3"},
      {std::regex(R"(\|(\d\d?)(\d\d)(?!\d))"), "|$1:$2"},  // Brightspace's "407 PM".
      {std::regex(R"(\|0?0(:[\d:]+ *[ap]m))"), "|12$1"},
      {std::regex(R"((\|.*?) *(z|utc|gmt) *$)"), "$1+00"},
      {std::regex(R"((\|.*?) *(?:utc|gmt)?([-+])(\d\d?)(:?\d\d)? *$)"), "$1|$2$3$4"},
      {std::regex(R"(\|([-+])(\d)(?!\d))"), "|$010$2"},
  };
  std::string text = lowerCase(written.substr(0, 200));
  for (const Rewrite& it : kRewrites) text = std::regex_replace(text, it.pattern, it.replacement);
  return text;
}

// Seconds since 1970, by the first of `formats` that fits.
std::optional<long long> parseWith(const Strings& formats, const std::string& text) {
  for (const std::string& format : formats) {
    cctz::time_point<cctz::seconds> time;
    if (!cctz::parse(format, text, cctz::utc_time_zone(), &time)) continue;
    const auto year = cctz::convert(time, cctz::utc_time_zone()).year();
    const bool isDate = contains(format, "%d");
    if (!isDate || (year >= 1990 && year <= 2200)) return time.time_since_epoch().count();
  }
  return std::nullopt;
}

std::optional<long long> readDate(const std::string& date, DateOrder order,
                                  std::string_view written) {
  if (const auto plain = parseWith(kPlainDates, date)) return plain;
  const auto dayFirst = parseWith(kDayFirstDates, date);
  const auto monthFirst = parseWith(kMonthFirstDates, date);
  // Whoever writes 9.3.2026 puts the day first, unless the course says otherwise.
  static const std::regex kDotted(R"(^\D*\d\d?\.)");
  const bool dotted = std::regex_search(std::string(written.substr(0, 200)), kDotted);
  if (order == DateOrder::kMonthFirst) return monthFirst || !dotted ? monthFirst : dayFirst;
  if (order == DateOrder::kDayFirst || dotted) return dayFirst;
  if (dayFirst && monthFirst && dayFirst != monthFirst) {
    throw BadValue(cat(quote(written),
                       " could have the day or the month first. Write it like 2026-03-09, or put "
                       "\"date_order: day_first\" or \"date_order: month_first\" in policy.yaml."));
  }
  return dayFirst ? dayFirst : monthFirst;
}

// Seconds into the day. A date alone means its last.
std::optional<long long> readTime(const std::string& time) {
  if (time.empty()) return kDay - 1;
  if (time == "24:00" || time == "24:00:00") return kDay;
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
  const Strings parts = split(spelledPlainly(text), '|');
  const auto date = parts.size() > 1 ? readDate(parts[0], order, text) : std::nullopt;
  const auto time = date ? readTime(trim(parts[1])) : std::nullopt;
  // Midnight of 1970 in a zone east of UTC comes before midnight in UTC.
  const auto before = parts.size() == 3 ? parseWith({"%Ez"}, parts[2]) : 0;
  if (!time || !before || parts.size() > 3 || std::abs(*before) >= 15 * kHour) {
    throw BadValue(cat(quote(text),
                       " is not a date and time. Write it like 2026-03-09 17:00, or with an offset "
                       "like 2026-03-09 17:00 -05:00."));
  }
  Moment moment = {*date + *time};
  if (parts.size() == 3) moment.offset = -*before;
  return moment;
}

std::string formatMoment(const Moment& moment) {
  const cctz::seconds offset(moment.offset.value_or(0));
  const cctz::time_point<cctz::seconds> instant(cctz::seconds(moment.clock) - offset);
  return cctz::format(moment.offset ? "%Y-%m-%dT%H:%M:%S%Ez" : "%Y-%m-%dT%H:%M:%S", instant,
                      cctz::fixed_time_zone(offset));
}

}  // namespace parlor

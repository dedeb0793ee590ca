#include "tools/table/moment.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <ctime>
#include <span>

#include "tools/base/text.h"

namespace parlor {
namespace {

constexpr std::array<std::string_view, 12> kMonths = {
    "january", "february", "march",     "april",   "may",      "june",
    "july",    "august",   "september", "october", "november", "december"};
constexpr std::array<std::string_view, 7> kWeekdays = {
    "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};

bool isLetter(char c) { return c >= 'a' && c <= 'z'; }

// The place, from 1, of the name that `word` abbreviates; or 0.
int placeAmong(std::span<const std::string_view> names, std::string_view word) {
  for (size_t i = 0; i < names.size(); ++i) {
    if (word.size() >= 3 && names[i].starts_with(word)) return static_cast<int>(i) + 1;
  }
  return 0;
}

struct Date {
  int year;
  int month;
  int day;
};

std::optional<long long> midnight(Date date) {
  auto [year, month, day] = date;
  if (year < 100) year += 2000;
  tm parts = {.tm_mday = day, .tm_mon = month - 1, .tm_year = year - 1900};
  const long long seconds = timegm(&parts);
  if (year < 1990 || year > 2200 || parts.tm_mday != day || parts.tm_mon != month - 1) return {};
  return seconds;
}

class MomentReader {
 public:
  MomentReader(std::string_view text, DateOrder order) : original_(text), order_(order) {
    text_ = lowerCase(text.substr(0, 200));
    for (const char* blank : {"\u00A0", "\u202F", "o'clock"}) text_ = replaceAll(text_, blank, " ");
    text_ = replaceAll(replaceAll(text_, "a.m.", "am"), "p.m.", "pm");
    rest_ = text_;
  }

  Moment read() {
    Moment moment = {.clock = readDate()};
    skipFillers();
    const bool timed = !rest_.empty() && isDigit(rest_[0]);
    moment.clock += timed ? readTime() : take("noon") ? 12 * kHour : kDay - 1;
    if (!timed) take("midnight");
    moment.offset = readOffset();
    if (!trim(rest_).empty()) fail();
    return moment;
  }

 private:
  [[noreturn]] void fail() const {
    throw BadValue(cat(quote(original_),
                       " is not a date and time. Write it like 2026-03-09 17:00, or with an offset "
                       "like 2026-03-09 17:00 -05:00."));
  }

  std::string_view peek(bool (*fits)(char)) const {
    return rest_.substr(0, std::find_if_not(rest_.begin(), rest_.end(), fits) - rest_.begin());
  }

  bool take(std::string_view text) {
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }

  void skip(std::string_view characters) {
    rest_.remove_prefix(std::min(rest_.size(), rest_.find_first_not_of(characters)));
  }

  int number(size_t mostDigits) {
    const std::string_view digits = peek(isDigit).substr(0, mostDigits);
    if (digits.empty()) fail();
    take(digits);
    return static_cast<int>(*parseInteger(digits));
  }

  void skipFillers() {
    for (;;) {
      skip(" \t,.@_");
      const std::string_view word = peek(isLetter);
      if (placeAmong(kWeekdays, word) == 0 &&
          !contains(Strings{"st", "nd", "rd", "th", "t", "at", "of"}, word))
        return;
      take(word);
    }
  }

  long long readDate() {
    if (peek(isDigit).size() == 8) return valid(midnight({number(4), number(2), number(2)}));
    std::vector<int> numbers;
    int month = 0;
    bool dotted = false;
    while (numbers.size() + (month > 0) < 3) {
      dotted |= numbers.size() == 1 && rest_.starts_with('.');
      skipFillers();
      skip("-/ ");
      if (const int named = placeAmong(kMonths, peek(isLetter)); named > 0 && month == 0) {
        month = named;
        take(peek(isLetter));
      } else {
        if (peek(isDigit).size() > 4) fail();
        numbers.push_back(number(4));
      }
    }
    if (rest_.starts_with(':')) fail();  // "March 9 17:00" has no year.
    const bool yearFirst = numbers[0] > 31;
    if (month > 0) return valid(midnight({numbers[!yearFirst], month, numbers[yearFirst]}));
    if (yearFirst) return valid(midnight({numbers[0], numbers[1], numbers[2]}));
    const auto dayFirst = midnight({numbers[2], numbers[1], numbers[0]});
    const auto monthFirst = midnight({numbers[2], numbers[0], numbers[1]});
    if (dotted || order_ == DateOrder::kDayFirst) return valid(dayFirst);
    if (order_ == DateOrder::kMonthFirst) return valid(monthFirst);
    if (dayFirst && monthFirst && dayFirst != monthFirst) {
      throw BadValue(
          cat(quote(original_),
              " could have the day or the month first. Write it like 2026-03-09, or put "
              "\"date_order: day_first\" or \"date_order: month_first\" in policy.yaml."));
    }
    return valid(dayFirst ? dayFirst : monthFirst);
  }

  long long valid(std::optional<long long> seconds) const {
    if (!seconds) fail();
    return *seconds;
  }

  // "16:07:31.25", "4:07 pm", "4pm", "16h07", and Brightspace's "407 PM".
  long long readTime() {
    const size_t digits = peek(isDigit).size();
    long long hour = number(digits % 2 == 1 ? 1 : 2);
    const bool hasMinutes = digits > 2 || take(":") || take(".") || take("h");
    const int minute = hasMinutes ? number(2) : 0;
    const int second = digits > 4 || take(":") ? number(2) : 0;
    if (take(".")) take(peek(isDigit));
    skip(" ");
    if (const bool afternoon = take("pm"); afternoon || take("am")) {
      if (hour > 12) fail();
      hour = hour % 12 + (afternoon ? 12 : 0);
    } else if (!hasMinutes) {
      fail();
    }
    const long long seconds = hour * kHour + minute * kMinute + second;
    if (minute > 59 || second > 59 || seconds > kDay) fail();
    return seconds;
  }

  std::optional<long long> readOffset() {
    skip(" ");
    const bool utc = take("z") || take("utc") || take("gmt");
    const int sign = take("+") ? 1 : take("-") ? -1 : 0;
    if (sign == 0) return utc ? std::optional(0LL) : std::nullopt;
    const int hours = number(2);
    const int minutes = take(":") || !peek(isDigit).empty() ? number(2) : 0;
    if (hours > 14 || minutes > 59) fail();
    return sign * (hours * kHour + minutes * kMinute);
  }

  std::string_view original_;
  DateOrder order_;
  std::string text_;
  std::string_view rest_;
};

}  // namespace

Moment parseMoment(std::string_view text, DateOrder order) {
  // A spreadsheet's cell that lost its format shows days since 1899-12-30.
  constexpr double kDaysTo1970 = 25'569;
  if (const std::optional<double> days = parseNumber(replaceAll(text, ",", "."));
      days > 40'000 && days < 80'000) {
    return {std::llround((*days - kDaysTo1970) * kDay / kMinute) * kMinute +
            (*days == std::floor(*days) ? kDay - 1 : 0)};
  }
  return MomentReader(text, order).read();
}

std::string formatMoment(const Moment& moment) {
  const time_t seconds = moment.clock;
  tm parts{};
  gmtime_r(&seconds, &parts);
  std::array<char, 64> text{};
  const size_t length = std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%S", &parts);
  if (moment.offset) {
    const long long minutes = std::abs(*moment.offset) / kMinute;
    std::snprintf(&text[length], text.size() - length, "%c%02lld:%02lld",
                  *moment.offset < 0 ? '-' : '+', minutes / 60, minutes % 60);
  }
  return text.data();
}

}  // namespace parlor

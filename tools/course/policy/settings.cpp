#include "tools/course/policy/settings.h"

#include <cmath>

namespace parlor {
namespace {

long long seconds(const Yaml& value, long long unit) {
  return std::llround(value.number(0, 100'000) * static_cast<double>(unit));
}

double percent(const Yaml& value) {
  const std::optional<double> number = parseNumber(replaceAll(value.text(), "%", ""));
  return number >= 0 && number <= 100 ? *number : value.number(0, 100);
}

const Task& readTask(const Yaml& id, const Rubric& rubric) {
  return rubric.tasks[id.choice(rubric.taskIds())];
}

int wholeDays(const Yaml& value) {
  const double days = value.number(0, 366);
  if (days != std::floor(days)) value.fail("late days are whole days.");
  return static_cast<int>(days);
}

}  // namespace

Calendar readCalendar(const Yaml& top) {
  Calendar calendar;
  if (const Yaml* order = top.find("date_order")) {
    calendar.order = order->choice({"day_first", "month_first"}) == 0 ? DateOrder::kDayFirst
                                                                      : DateOrder::kMonthFirst;
  }
  if (const Yaml* zone = top.find("time_zone")) {
    // "EST" is a zone too, but one without summer time.
    const std::string name = replaceAll(zone->text(), " ", "_");
    const bool isPlace =
        name == "UTC" || (contains(name, "/") && !name.starts_with('/') && !contains(name, "."));
    if (!isPlace || !cctz::load_time_zone(name, &calendar.zone.emplace())) {
      zone->fail(quote(zone->text()) +
                 " is not a time zone. Write it like America/New_York, Europe/Berlin or UTC.");
    }
  }
  return calendar;
}

long long readTime(const Yaml& value, Calendar& calendar) {
  try {
    const Moment moment = parseMoment(value.text(), calendar.order);
    if (!calendar.zone && moment.offset)
      calendar.zone = cctz::fixed_time_zone(cctz::seconds(*moment.offset));
    return calendar.local(moment);
  } catch (const BadValue& error) {
    value.fail(error.what());
  }
}

LateRule readLateRule(const Yaml& late, LateRule rule, bool mayHaveBank) {
  Strings keys = splitWords(
      "grace_minutes percent_per_day percent_per_hour most_percent percent_of zero_after_days "
      "days_if_untimed");
  if (mayHaveBank) append(keys, {"bank_days", "most_per_assignment"});
  late.only(keys);
  const Yaml* const daily = late.find("percent_per_day");
  const Yaml* const hourly = late.find("percent_per_hour");
  if (daily != nullptr && hourly != nullptr)
    hourly->fail("give a penalty per day or per hour, not both.");
  if (daily != nullptr) {
    rule.percent = percent(*daily);
    rule.period = kDay;
  }
  if (hourly != nullptr) {
    rule.percent = percent(*hourly);
    rule.period = kHour;
  }
  if (const Yaml* value = late.find("grace_minutes")) rule.grace = seconds(*value, kMinute);
  if (const Yaml* value = late.find("most_percent")) rule.mostPercent = percent(*value);
  if (const Yaml* value = late.find("percent_of"))
    rule.ofEarned = value->choice({"full", "earned"}) == 1;
  if (const Yaml* value = late.find("zero_after_days")) rule.zeroAfter = seconds(*value, kDay);
  if (const Yaml* value = late.find("days_if_untimed")) rule.whenUntimed = seconds(*value, kDay);
  if (const Yaml* value = late.find("bank_days"))
    rule.mostBankDays = rule.bankDays = wholeDays(*value);
  if (const Yaml* value = late.find("most_per_assignment")) rule.mostBankDays = wholeDays(*value);
  return rule;
}

void readTaskSettings(const Yaml& settings, const Rubric& rubric, Policy& policy) {
  for (const Yaml& id : settings.under("require").items()) {
    const Task& task = readTask(id, rubric);
    if (!task.manual)
      id.fail(cat("only a task that a person marks can be required, which ", task.id, " is not."));
    policy.required.push_back(task.id);
  }
  for (const Yaml& item : settings.under("void").items()) {
    item.only({"task", "test"});
    const Task& task = readTask(item.at("task"), rubric);
    if (task.manual) item.fail(cat(task.id, " is marked by a person, and has no tests."));
    policy.voided.push_back({.task = task.id, .place = item.place()});
    item.read("test", policy.voided.back().test);
  }
}

}  // namespace parlor

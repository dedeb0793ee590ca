// Reads policy.yaml, and has the sheets read.
#include <cmath>

#include "tools/course/people/roster.h"
#include "tools/course/policy/policy.h"
#include "tools/course/policy/policy_files.h"
#include "tools/engine/base/system.h"
#include "tools/formats/yaml.h"

namespace parlor {
namespace {

long long seconds(const Yaml& value, long long unit) {
  return std::llround(value.number(0, 100'000) * static_cast<double>(unit));
}

double percent(const Yaml& value) {
  const std::optional<double> number = parseNumber(replaceAll(value.text(), "%", ""));
  return number >= 0 && number <= 100 ? *number : value.number(0, 100);
}

LateRule readLateRule(const Yaml& late) {
  late.only({"grace_minutes", "percent_per_day", "percent_per_hour", "most_percent", "percent_of",
             "zero_after_days", "days_if_untimed"});
  LateRule rule;
  const Yaml* const daily = late.find("percent_per_day");
  const Yaml* const hourly = late.find("percent_per_hour");
  if (daily != nullptr && hourly != nullptr)
    hourly->fail("give a penalty per day or per hour, not both.");
  if (daily != nullptr) rule.percent = percent(*daily);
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
  return rule;
}

void readDeadline(const Yaml& top, Policy& policy) {
  Calendar& calendar = policy.calendar;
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
  const Yaml* const deadline = top.find("deadline");
  if (deadline == nullptr) return;
  try {
    const Moment moment = parseMoment(deadline->text(), calendar.order);
    if (!calendar.zone && moment.offset)
      calendar.zone = cctz::fixed_time_zone(cctz::seconds(*moment.offset));
    policy.deadline = calendar.local(moment);
  } catch (const BadValue& error) {
    deadline->fail(error.what());
  }
}

const Task& readTask(const Yaml& id, const Rubric& rubric) {
  return rubric.tasks[id.choice(rubric.taskIds())];
}

void readSettings(const fs::path& file, const Rubric& rubric, Policy& policy) {
  const Yaml top = Yaml::load(file);
  top.requireFormat(1);
  top.only(
      {"format", "assignment", "deadline", "time_zone", "date_order", "late", "require", "void"});
  if (const Yaml* names = top.find("assignment")) policy.names = names->texts();
  readDeadline(top, policy);
  if (const Yaml* late = top.find("late")) {
    policy.late = readLateRule(*late);
    if (!policy.deadline && !policy.late->whenUntimed)
      late->fail("a late penalty needs a \"deadline:\".");
  }
  for (const Yaml& id : top.under("require").items()) {
    const Task& task = readTask(id, rubric);
    if (!task.manual)
      id.fail(cat("only a task that a person marks can be required, which ", task.id, " is not."));
    policy.required.push_back(task.id);
  }
  for (const Yaml& item : top.under("void").items()) {
    item.only({"task", "test"});
    const Task& task = readTask(item.at("task"), rubric);
    if (task.manual) item.fail(cat(task.id, " is marked by a person, and has no tests."));
    policy.voided.push_back({.task = task.id, .place = item.place()});
    item.read("test", policy.voided.back().test);
  }
}

}  // namespace

Policy readPolicy(const fs::path& folder, const Rubric& rubric, const std::string& assignment) {
  if (!fs::exists(folder)) return {};
  const PolicyFiles files = findPolicyFiles(folder);
  Policy policy = {.names = {rubric.name, rubric.title, assignment}, .files = files.all()};
  if (!files.unused.empty())
    policy.notes = {
        cat("In ", shownPath(folder), ", Parlor does not read ", someOf(files.unused), '.')};
  if (!files.settings.empty()) readSettings(files.settings, rubric, policy);
  if (!files.roster.empty()) policy.roster = readRoster(files.roster);
  if (!files.worksheet.empty()) {
    policy.worksheet = readRoster(files.worksheet);
  } else if (tellsOfWork(policy.roster)) {
    policy.worksheet = policy.roster;
  }
  if (!files.extensions.empty()) readExtensions(files.extensions, policy);
  for (const fs::path& file : files.marks) readMarks(file, rubric, policy);
  if (!files.comments.empty()) readComments(files.comments, rubric, policy);
  return policy;
}

}  // namespace parlor

// Finds the policy's files, and reads policy.yaml.
#include <cmath>
#include <set>

#include "tools/course/people/roster.h"
#include "tools/course/policy/sheets.h"
#include "tools/engine/base/system.h"
#include "tools/formats/yaml.h"

namespace parlor {
namespace {

// The file called `stem`, in any letter case and with one of the extensions; or an empty path. One
// that is nearly so called is an error, since ignoring it would change grades unseen.
fs::path findFile(const fs::path& folder, const std::string& stem, const Strings& extensions) {
  Strings found;
  Strings near;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (entry.is_directory()) continue;
    const std::string first = lowerCase(name.substr(0, name.find('.')));
    if (first == stem && contains(extensions, lowerCase(name.substr(first.size())))) {
      found.push_back(name);
    } else if (!first.empty() && !name.starts_with('~') && !name.ends_with('~') &&
               !name.ends_with(".md") &&
               (first.starts_with(stem) || !didYouMean(first, {stem}).empty())) {
      near.push_back(name);
    }
  }
  if (found.size() > 1) {
    throw UsageError(
        cat(folder.string(), " has both ", found[0], " and ", found[1], ". Keep one."));
  }
  if (found.empty() && !near.empty()) {
    throw UsageError(cat(printable((folder / near[0]).string()), " is not read. Save it as ", stem,
                         extensions[0], ", or move it out of the folder."));
  }
  return found.empty() ? fs::path() : folder / found[0];
}

// The markers' sheets, in the order of their names.
std::set<fs::path> markersSheets(const fs::path& policyFolder) {
  std::set<fs::path> sheets;
  for (const fs::directory_entry& folder : fs::directory_iterator(policyFolder)) {
    if (!folder.is_directory() || lowerCase(folder.path().filename().string()) != "marks") continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
      const std::string name = lowerCase(entry.path().filename().string());
      const bool isLitter = name.starts_with('.') || name.starts_with('~') || name.ends_with('~') ||
                            name.ends_with(":zone.identifier");
      if (name.ends_with(".md") || isLitter) continue;
      if (!name.ends_with(".csv") && !name.ends_with(".tsv")) {
        throw UsageError(printable(entry.path().string()) +
                         " is not read. Save it as a .csv file, or move it out of the folder.");
      }
      sheets.insert(entry);
    }
  }
  return sheets;
}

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
  top.only({"format", "deadline", "time_zone", "date_order", "late", "require", "void"});
  readDeadline(top, policy);
  if (const Yaml* late = top.find("late")) {
    policy.late = readLateRule(*late);
    if (!policy.deadline && !policy.late->whenUntimed)
      late->fail("a late penalty needs a \"deadline:\".");
  }
  if (const Yaml* required = top.find("require")) {
    for (const Yaml& id : required->items()) {
      const Task& task = readTask(id, rubric);
      if (!task.manual)
        id.fail(
            cat("only a task that a person marks can be required, which ", task.id, " is not."));
      policy.required.push_back(task.id);
    }
  }
  if (const Yaml* voided = top.find("void")) {
    for (const Yaml& item : voided->items()) {
      item.only({"task", "test"});
      const Task& task = readTask(item.at("task"), rubric);
      if (task.manual) item.fail(cat(task.id, " is marked by a person, and has no tests."));
      VoidedTest& test =
          policy.voided.emplace_back(VoidedTest{.task = task.id, .place = item.place()});
      item.read("test", test.test);
    }
  }
}

}  // namespace

Policy readPolicy(const fs::path& folder, const Rubric& rubric) {
  if (!fs::exists(folder)) return {};
  if (!fs::is_directory(folder)) {
    throw UsageError(folder.string() +
                     " is a file. Name the folder that holds the policy's files.");
  }
  const auto table = [&](const char* stem) {
    return findFile(folder, stem, {".csv", ".tsv", ".txt"});
  };
  Policy policy;
  if (const fs::path file = findFile(folder, "policy", {".yaml", ".yml"}); !file.empty())
    readSettings(file, rubric, policy);
  if (const fs::path file = table("roster"); !file.empty()) policy.roster = readRoster(file);
  if (const fs::path file = table("extensions"); !file.empty())
    policy.extensions = readExtensions(file, policy);
  if (const fs::path file = table("marks"); !file.empty()) readMarks(file, rubric, policy);
  for (const fs::path& file : markersSheets(folder)) readMarks(file, rubric, policy);
  return policy;
}

}  // namespace parlor

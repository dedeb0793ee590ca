#include <algorithm>
#include <cmath>

#include "tools/base/system.h"
#include "tools/policy/rules.h"

namespace parlor {
namespace {

// "2 days 3 hours", "45 minutes".
std::string describe(long long seconds) {
  Strings parts;
  for (const auto& [unit, name] : {std::pair(kDay, "day"), {kHour, "hour"}, {kMinute, "minute"}}) {
    if (seconds >= unit) parts.push_back(counted(seconds / unit, name));
    seconds %= unit;
  }
  return join(parts, " ");
}

std::optional<long long> timeOf(const Identity& who, const Calendar& calendar) {
  if (who.submittedAt.empty()) return {};
  Moment moment;
  try {
    moment = parseMoment(who.submittedAt);
  } catch (const BadValue&) {
    return {};
  }
  try {
    return calendar.local(moment);
  } catch (const BadValue& error) {
    throw UsageError(cat(quote(who.student), " handed in at ", error.what()));
  }
}

// In seconds, which are whole minutes: work due at 23:59 is in time at 23:59:40.
long long lateness(const PolicyRules& rules, const Identity& handedIn,
                   const std::vector<const Extension*>& extensions, Strings& review) {
  std::optional<long long> due = rules.deadline;
  std::optional<long long> submitted;
  bool extended = false;
  for (const Extension* extension : extensions) {
    if (extension->extra && rules.deadline)
      due = std::max(*due, *rules.deadline + *extension->extra);
    due = std::max(due, extension->deadline);
    submitted = std::max(submitted, extension->submitted);
    extended |= extension->extra > 0 || extension->deadline;
  }
  if (due && !submitted) submitted = timeOf(handedIn, rules.calendar);
  if (due && submitted) return (*submitted / kMinute - *due / kMinute) * kMinute;

  constexpr std::string_view kAdvice = " Give the time under \"submitted\" in extensions.csv.";
  if (handedIn.markedLate) {
    if (!extended && rules.late && rules.late->whenUntimed) return *rules.late->whenUntimed;
    review.push_back(cat("Marked late, but not by how much, so nothing was taken off.", kAdvice));
  } else if (due && handedIn.system != "canvas") {
    review.push_back(cat(
        "The download does not say when this was handed in, so it counts as in time.", kAdvice));
  }
  return 0;
}

}  // namespace

long long Calendar::local(const Moment& moment) const {
  if (!moment.offset) return moment.clock;
  if (!zone) {
    throw BadValue(formatMoment(moment) +
                   ", which is in a given time zone. Put the course's in policy.yaml, as in "
                   "\"time_zone: America/New_York\".");
  }
  const cctz::time_point<cctz::seconds> instant(cctz::seconds(moment.clock - *moment.offset));
  return cctz::convert(instant, *zone) - cctz::civil_second(1970, 1, 1);
}

void chargeLateness(const PolicyRules& rules, const Identity& handedIn,
                    const std::vector<const Extension*>& extensions, Result& result) {
  if (!rules.deadline && !rules.late) return;
  const long long late = lateness(rules, handedIn, extensions, result.policyReview);
  const LateRule rule = rules.late.value_or(LateRule());
  if (late <= rule.grace) return;
  const bool timed = !handedIn.markedLate || !handedIn.submittedAt.empty() || !extensions.empty();
  const std::string howLate = timed ? cat("Handed in ", describe(late), " late") : "Handed in late";

  double earned = 0;
  for (const TaskResult& task : result.tasks) earned += task.score;
  const long long periods = (late + rule.period - 1) / rule.period;
  const double percent = std::min(rule.percent * static_cast<double>(periods), rule.mostPercent);
  if (rule.zeroAfter && late > *rule.zeroAfter) {
    result.adjustments.push_back({-earned, howLate + ", which is too late to count."});
  } else if (percent > 0) {
    const double points = std::round(percent * (rule.ofEarned ? earned : result.maxScore)) / 100;
    result.adjustments.push_back(
        {-std::min(points, earned),
         cat(howLate, ": ", percent, "% of ", rule.ofEarned ? "your score" : "the full score",
             " is taken off.")});
  } else if (!rules.late) {
    result.policyReview.push_back(howLate + "; the policy has no penalty.");
  }
}

}  // namespace parlor

#include "tools/course/policy/lateness.h"

#include <algorithm>
#include <cmath>

#include "tools/course/systems/systems.h"
#include "tools/engine/base/system.h"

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
long long lateness(const Policy& policy, const Identity& handedIn,
                   const std::vector<const Extension*>& extensions, Strings& review) {
  const std::optional<long long> due = deadlineWith(policy, extensions);
  std::optional<long long> submitted;
  bool extended = false;
  for (const Extension* extension : extensions) {
    submitted = std::max(submitted, extension->submitted);
    extended |= extension->extra > 0 || extension->deadline;
  }
  if (due && !submitted) submitted = timeOf(handedIn, policy.calendar);
  if (due && submitted) return (*submitted / kMinute - *due / kMinute) * kMinute;

  constexpr std::string_view kAdvice = " Give the time under \"submitted\" in extensions.csv.";
  if (handedIn.markedLate) {
    if (!extended && policy.late && policy.late->whenUntimed) return *policy.late->whenUntimed;
    review.push_back(cat("Marked late, but not by how much, so nothing was taken off.", kAdvice));
  } else if (due && !traitsOf(handedIn.system).marksLateWork) {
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

std::optional<long long> deadlineWith(const Policy& policy,
                                      const std::vector<const Extension*>& extensions) {
  std::optional<long long> due = policy.deadline;
  for (const Extension* extension : extensions) {
    if (extension->extra && policy.deadline)
      due = std::max(*due, *policy.deadline + *extension->extra);
    due = std::max(due, extension->deadline);
  }
  return due;
}

std::optional<LatePenalty> latePenalty(const Policy& policy, const LateWork& work,
                                       Strings& review) {
  if (!policy.deadline && !policy.late) return std::nullopt;
  const Identity& handedIn = work.handedIn;
  const long long late = lateness(policy, handedIn, work.extensions, review);
  const LateRule rule = policy.late.value_or(LateRule());
  if (late <= rule.grace) return std::nullopt;
  const bool timed =
      !handedIn.markedLate || !handedIn.submittedAt.empty() || !work.extensions.empty();
  const std::string howLate = timed ? cat("Handed in ", describe(late), " late") : "Handed in late";
  if (!policy.late) review.push_back(howLate + "; the policy has no penalty.");

  if (rule.zeroAfter && late > *rule.zeroAfter) {
    return LatePenalty{{.share = 1}, howLate + ", which is too late to count."};
  }
  const long long periods = (late + rule.period - 1) / rule.period;
  const double percent = std::min(rule.percent * static_cast<double>(periods), rule.mostPercent);
  if (percent <= 0) return std::nullopt;
  const Penalty penalty = rule.ofEarned ? Penalty{.share = percent / 100}
                                        : Penalty{.points = percent * work.maxScore / 100};
  return LatePenalty{
      penalty, cat(howLate, ": ", percent, "% of ", rule.ofEarned ? "your score" : "the full score",
                   " is taken off.")};
}

}  // namespace parlor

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

std::optional<long long> timeOf(const std::string& written, const Seat& seat,
                                const Calendar& calendar) {
  if (plainTime(written).empty()) return {};
  try {
    return calendar.read(written);
  } catch (const BadValue& error) {
    throw UsageError(cat(quote(seat.who.student), " handed in at ", error.what()));
  }
}

// The row of Moodle's worksheet that is about this very upload, or null.
const Person* worksheetRowOf(const Policy& policy, const Seat& seat) {
  const Identity& who = seat.handIn->who;
  const bool isFromMoodle = who.system == System::kMoodle;
  if (seat.handIn->added && !isFromMoodle) return nullptr;  // It came another way.
  const Directory::Match match = policy.worksheet.match(seat.copiedFrom.empty() ? seat.who : who);
  if (match.people.empty() || (match.people.size() > 1 && !match.isGroup())) return nullptr;
  const Person& row = policy.worksheet.people()[match.people[0]];
  // Each assignment numbers its participants anew.
  return !isFromMoodle || match.isGroup() || row.ids[0] == who.student ? &row : nullptr;
}

// The latest that extensions.csv gives, in a row for the whole class or in the others.
std::optional<long long> givenTime(const Extensions& extensions, bool forClass) {
  std::optional<long long> time;
  for (const Extension& extension : extensions) {
    if ((extension.reach == Subject::Reach::kClass) == forClass)
      time = std::max(time, extension.submitted);
  }
  return time;
}

std::optional<long long> timeOfHandIn(const Policy& policy, const Seat& seat,
                                      const Extensions& extensions) {
  std::optional<long long> time = givenTime(extensions, false);
  if (!time) time = timeOf(seat.handIn->who.submittedAt, seat, policy.calendar);
  if (const Person* row = worksheetRowOf(policy, seat); !time && row != nullptr)
    time = timeOf(row->lastModified, seat, policy.calendar);
  if (time) return time;
  // A time for the whole class does not undo what the download says of one upload.
  time = givenTime(extensions, true);
  return seat.handIn->who.markedLate && time <= policy.deadline ? std::nullopt : time;
}

std::optional<LatePenalty> penaltyFor(const LateRule& rule, long long late,
                                      const std::string& howLate, double maxScore) {
  if (late <= rule.grace) return std::nullopt;
  if (rule.zeroAfter && late > *rule.zeroAfter)
    return LatePenalty{{.share = 1}, howLate + ", which is too late to count."};
  const long long periods = (late + rule.period - 1) / rule.period;
  const double percent = std::min(rule.percent * static_cast<double>(periods), rule.mostPercent);
  if (percent <= 0) return std::nullopt;
  const Penalty penalty =
      rule.ofEarned ? Penalty{.share = percent / 100} : Penalty{.points = percent * maxScore / 100};
  return LatePenalty{
      penalty, cat(howLate, ": ", percent, "% of ", rule.ofEarned ? "your score" : "the full score",
                   " is taken off.")};
}

int daysBegunIn(long long seconds) {
  return static_cast<int>((std::max(seconds, 0LL) + kDay - 1) / kDay);
}

// The bank's days are an extension, but each student's own.
Lateness chargeFor(const Policy& policy, const Identity& who, long long late, std::string howLate,
                   double maxScore) {
  const LateRule& rule = policy.late.value();
  if (late <= rule.grace) return {};
  Lateness lateness;
  Timing& timing = lateness.timing;
  timing.lateDays = daysBegunIn(late);
  timing.daysToCount = rule.zeroAfter ? daysBegunIn(late - *rule.zeroAfter) : 0;
  if (std::min(rule.bankDays, rule.mostBankDays) > 0) {
    const auto payment = policy.payments.find(who.student);
    if (payment == policy.payments.end() || payment->second.lateDays != timing.lateDays) {
      lateness.doubt = "Their late days have not been counted yet. Run `parlor course`.";
    } else if (payment->second.isUnsure) {
      lateness.doubt = "Their late days depend on an earlier assignment, which is still open.";
    }
    lateness.isOpen = !lateness.doubt.empty();
    if (payment != policy.payments.end())
      timing.bankDays = std::min(payment->second.paidDays, timing.lateDays);
  }
  if (timing.bankDays > 0)
    howLate += cat(", and your late days pay for ", counted(timing.bankDays, "day"));
  const long long unpaid = late - timing.bankDays * kDay;
  lateness.penalty = penaltyFor(rule, unpaid, howLate, maxScore);
  if (!lateness.penalty && timing.bankDays > 0) lateness.penalty = {{}, howLate + '.'};
  return lateness;
}

Lateness withoutTime(const Policy& policy, const Identity& who, const Extensions& extensions,
                     double maxScore) {
  const LateRule rule = policy.late.value_or(LateRule());
  const bool matters = rule.percent > 0 || rule.zeroAfter;
  const bool isExtended =
      std::ranges::any_of(extensions, [](auto& it) { return it.extra > 0 || it.deadline; });
  constexpr std::string_view kAdvice = " Give the time under \"submitted\" in extensions.csv";
  if (who.markedLate && !isExtended && rule.whenUntimed)
    return chargeFor(policy, who, *rule.whenUntimed, "Handed in late", maxScore);
  if (who.markedLate)
    return {.doubt = cat("Marked late, but not by how much.", kAdvice, '.'), .isOpen = matters};
  if (!deadlineWith(policy, extensions)) return {};
  return {.doubt = cat("The download does not say when this was handed in.", kAdvice,
                       ", where the student * means all the others.",
                       who.system == System::kMoodle
                           ? " Or save Moodle's grading worksheet as worksheet.csv in the policy."
                           : ""),
          .isOpen = matters};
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

std::optional<long long> deadlineWith(const Policy& policy, const Extensions& extensions) {
  std::optional<long long> usual = policy.deadline;
  for (const Extension& extension : extensions) usual = std::max(usual, extension.ofSection);
  std::optional<long long> due = usual;
  for (const Extension& extension : extensions) {
    if (extension.extra && usual) due = std::max(*due, *usual + *extension.extra);
    due = std::max(due, extension.deadline);
  }
  return due;
}

std::optional<Extension> extensionOnWorksheet(const Policy& policy, const Seat& seat) {
  const Person* const row = seat.handIn != nullptr ? worksheetRowOf(policy, seat) : nullptr;
  if (row == nullptr) return std::nullopt;
  const std::optional<long long> until = timeOf(row->extendedUntil, seat, policy.calendar);
  return until ? std::optional(Extension{{seat.who.student}, {}, until}) : std::nullopt;
}

Lateness latenessOf(const Policy& policy, const Seat& seat, const Extensions& extensions,
                    double maxScore) {
  const Identity& who = seat.handIn->who;
  const bool isGiven = givenTime(extensions, false).has_value();
  const Person* const row = worksheetRowOf(policy, seat);
  if (row != nullptr && row->isDraft && !isGiven) {
    return {.doubt =
                "Moodle has this as a draft that was never submitted. To accept it, give a "
                "time under \"submitted\" in extensions.csv; else give a total in marks.csv.",
            .isOpen = true};
  }
  if (!policy.deadline && !policy.late) return {};
  const bool isSaidInTime = traitsOf(who.system).marksLateWork && !who.markedLate;
  if (isSaidInTime && !isGiven && who.submittedAt.empty()) return {};
  const std::optional<long long> due = deadlineWith(policy, extensions);
  const std::optional<long long> time = due ? timeOfHandIn(policy, seat, extensions) : std::nullopt;
  if (!time) {
    Lateness lateness = withoutTime(policy, seat.who, extensions, maxScore);
    lateness.timing.isUnknown = lateness.isOpen && lateness.timing.lateDays == 0;
    return lateness;
  }

  // In whole minutes: work due at 23:59 is in time at 23:59:40.
  const long long late = (*time / kMinute - *due / kMinute) * kMinute;
  if (late <= 0) return {};
  const std::string howLate = cat("Handed in ", describe(late), " late");
  if (!policy.late) return {.doubt = howLate + "; the policy has no penalty."};
  if (!policy.deadlinesBySection.empty() &&
      std::ranges::none_of(extensions, [](auto& it) { return it.ofSection || it.deadline; })) {
    return {.doubt = cat("course.yaml has no deadline for their section, ", quote(seat.who.section),
                         ". Add one, or correct the roster."),
            .isOpen = true,
            .timing = {.isUnknown = true}};
  }
  return chargeFor(policy, seat.who, late, howLate, maxScore);
}

}  // namespace parlor

// Reads extensions.csv.
#include <cmath>

#include "tools/course/policy/sheet.h"

namespace parlor {

void readExtensions(const fs::path& file, Policy& policy) {
  const Sheet sheet(file, {{"days", "extra days", "extension days"},
                           {"hours", "extra hours", "extension hours"},
                           {"deadline", "new deadline", "until", "due", "due date"},
                           {"submitted", "submitted at", "handed in"}});
  const NumberReader daysColumn(sheet.table(), sheet.column("days"), {"days", "day"});
  const NumberReader hoursColumn(sheet.table(), sheet.column("hours"), {"hours", "hour"});
  sheet.forEachRow(policy, [&](const Row& row, const Subject& subject) {
    if (!sheet.column("days") && !sheet.column("hours") && !sheet.column("deadline") &&
        !sheet.column("submitted"))
      sheet.lacks("days, hours, deadline or submitted");
    const std::string days = row[sheet.column("days")];
    const std::string hours = row[sheet.column("hours")];
    const std::string deadline = row[sheet.column("deadline")];
    const std::string submitted = row[sheet.column("submitted")];
    Extension extension = {subject};
    if (!days.empty() || !hours.empty()) {
      const double extra = (days.empty() ? 0 : daysColumn.read(days) * kDay) +
                           (hours.empty() ? 0 : hoursColumn.read(hours) * kHour);
      if (extra < 0 || extra > 366 * kDay) throw BadValue("an extension is of 0 to 366 days.");
      if (!deadline.empty()) throw BadValue("give extra time or a new deadline, not both.");
      extension.extra = std::llround(extra);
    }
    if (!deadline.empty()) extension.deadline = policy.calendar.read(deadline);
    if (!submitted.empty()) extension.submitted = policy.calendar.read(submitted);
    if (!extension.extra && !extension.deadline && !extension.submitted) return;
    if (policy.isOfCourse && sheet.isForAll(row)) {
      if (!extension.extra)
        throw BadValue("a time belongs to one assignment. Name it in the column \"assignment\".");
      if (!policy.deadline) return;
    }
    if (!policy.deadline && !policy.late && !extension.submitted)
      throw BadValue(cat(policy.isOfCourse ? "course.yaml" : "policy.yaml",
                         " has no \"deadline:\" for this to change."));
    if (extension.deadline && extension.deadline < policy.deadline) {
      throw BadValue(cat(quote(deadline), " is before the class's deadline."));
    }
    policy.extensions.push_back(extension);
  });
}

}  // namespace parlor

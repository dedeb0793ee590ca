// The course's decisions: roster, deadline, marks and voided tests. docs/policy.md has the files.
#pragma once

#include <cctz/time_zone.h>

#include "tools/course/people/directory.h"
#include "tools/course/results/result.h"
#include "tools/formats/moment.h"

namespace parlor {

// Times are held as the course's own clocks show them, so that a day late is a calendar day also
// when the clocks change.
struct Calendar {
  DateOrder order = DateOrder::kUnknown;
  std::optional<cctz::time_zone> zone;

  long long local(const Moment& moment) const;  // Throws BadValue if it needs `zone` and has none.
  long long read(std::string_view text) const { return local(parseMoment(text, order)); }
};

struct LateRule {
  long long grace = 0;      // Seconds.
  long long period = kDay;  // Each one that has begun costs `percent`.
  double percent = 0;
  double mostPercent = 100;
  bool ofEarned = false;                 // Or else of the full score.
  std::optional<long long> zeroAfter;    // Seconds.
  std::optional<long long> whenUntimed;  // Seconds, for work that is marked late but has no time.
  int bankDays = 0;                      // Only in a course.
  int mostBankDays = 0;                  // For this assignment.
};

// What a course's bank of late days does for one student in one assignment.
struct Payment {
  int lateDays = 0;  // As it knew them.
  int paidDays = 0;
  bool isUnsure = false;  // It may have gone to an earlier assignment, whose lateness is not known.

  bool operator==(const Payment&) const = default;
};
using Payments = std::map<std::string, Payment>;  // By student.

inline constexpr std::string_view kEveryone = "*";  // All who handed something in.

// The start of each row that is about a student or a group.
struct Subject {
  enum class Reach { kStudent, kGroup, kClass };  // The narrower row comes first.
  std::string who;
  std::string place;              // The file and row.
  Reach reach = Reach::kStudent;  // Known once `who` has been looked up in a class.
};

struct Extension : Subject {
  std::optional<long long> extra;  // Seconds.
  std::optional<long long> deadline;
  std::optional<long long> submitted;  // Takes the place of the download's time.
  std::optional<long long> ofSection;  // Takes the place of the class's deadline.
};

inline constexpr std::string_view kTotal = "(total)";
inline constexpr std::string_view kAdjust = "(adjust)";

struct Mark : Subject, LoggedMark {
  fs::path plainSheet;       // Its file, if that gives it no id.
  std::string save;          // When a page saved its sheet, if one did.
  bool isCorrected = false;  // By hand, since then.
};

// A row of comments.csv.
struct ListedComment {
  std::string text;
  std::optional<double> points;  // For everyone who has it, whatever the sheets say.
};

struct VoidedTest {
  std::string task;
  std::string test;  // Empty for all of the task's.
  std::string place;
};

struct Policy {
  Strings names;  // What a sheet's column `assignment` may call this assignment.
  Calendar calendar;
  std::optional<long long> deadline;                    // The earliest, if sections have their own.
  std::map<std::string, long long> deadlinesBySection;  // By columnKey().
  std::optional<LateRule> late;
  Payments payments;
  bool isOfCourse = false;  // While its sheets are read, which have rows for other assignments too.
  Strings required;         // Manual tasks without whose mark the score is 0.
  std::vector<VoidedTest> voided;
  Directory roster;
  Directory worksheet;  // Moodle's, for its times and drafts.
  std::vector<Extension> extensions;
  std::vector<Mark> marks;
  std::map<std::string, ListedComment> comments;  // By commentKey().
  Strings saves;  // When a page saved each sheet, as its header says.
  std::map<std::string, std::set<std::string>> uploadsBySheet;  // The tags that each sheet has.

  std::vector<fs::path> files;  // All that were read.
  Strings notes;                // For the instructor: what was not used.
};

// Reads whichever of policy.yaml, roster.csv, extensions.csv, marks.csv, marks/*.csv and
// comments.csv the folder has. An absent folder is the empty policy. A mistake throws a UsageError
// that names its file and row. `assignment` is what the course calls it, besides the rubric's name
// and title. What a `course` says of that assignment comes on top.
struct Course;
Policy readPolicy(const fs::path& folder, const Rubric& rubric, const std::string& assignment = "",
                  const Course* course = nullptr);

// Throws UsageError if a file of a policy lies in this folder, from which none is read.
void refuseStrayPolicy(const fs::path& folder, const fs::path& policyFolder);

// Its steps for one sheet, given what policy.yaml said. Each adds the rows to the policy.
void readExtensions(const fs::path& file, Policy& policy);
void readMarks(const fs::path& file, const Rubric& rubric, Policy& policy);
void readComments(const fs::path& file, const Rubric& rubric, Policy& policy);  // After the marks.
// Throws UsageError for a row of a course's sheet that is for none of these assignments.
void checkAssignmentsIn(const fs::path& file, const Strings& assignments, bool isOfMarks);

bool isSheetOfMarks(const fs::path& file);

}  // namespace parlor

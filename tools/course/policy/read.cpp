// Reads policy.yaml, and has the sheets read.
#include "tools/course/people/roster.h"
#include "tools/course/policy/course.h"
#include "tools/course/policy/settings.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

void readSettings(const fs::path& file, const Rubric& rubric, Policy& policy) {
  const Yaml top = Yaml::load(file);
  top.requireFormat(1);
  top.only(
      {"format", "assignment", "deadline", "time_zone", "date_order", "late", "require", "void"});
  if (const Yaml* names = top.find("assignment")) policy.names = names->texts();
  policy.calendar = readCalendar(top);
  if (const Yaml* deadline = top.find("deadline"))
    policy.deadline = readTime(*deadline, policy.calendar);
  if (const Yaml* late = top.find("late")) {
    policy.late = readLateRule(*late, {}, false);
    if (!policy.deadline && !policy.late->whenUntimed)
      late->fail("a late penalty needs a \"deadline:\".");
  }
  readTaskSettings(top, rubric, policy);
}

void takeSettingsOf(const Course& course, const Assignment& assignment, const Rubric& rubric,
                    Policy& policy) {
  if (course.calendar.zone) policy.calendar.zone = course.calendar.zone;
  if (course.calendar.order != DateOrder::kUnknown) policy.calendar.order = course.calendar.order;
  if (assignment.deadline) {
    if (policy.deadline && policy.deadline != assignment.deadline)
      policy.notes.push_back(cat("The deadline of ", assignment.name,
                                 " is that of course.yaml, not of its policy.yaml."));
    policy.deadline = assignment.deadline;
    policy.deadlinesBySection = assignment.deadlinesBySection;
  }
  if (assignment.late && (policy.deadline || assignment.late->whenUntimed))
    policy.late = assignment.late;
  readTaskSettings(assignment.settings, rubric, policy);
}

// The course's, with the groups and the further ids that an assignment's own roster gives.
Directory joinedRoster(const Directory& courses, const Directory& own) {
  if (courses.people().empty() || own.people().empty())
    return courses.people().empty() ? own : courses;
  std::vector<Person> people = courses.people();
  for (const Person& person : own.people()) {
    const Directory::Match match =
        courses.match({.student = person.ids[0], .name = person.name, .aliases = person.ids});
    if (match.people.size() != 1) continue;
    Person& same = people[match.people[0]];
    if (!person.group.empty()) same.group = person.group;
    for (const std::string& id : person.ids) {
      if (!contains(same.ids, id)) same.ids.push_back(id);
    }
  }
  return Directory(std::move(people));
}

void readSheets(const PolicyFiles& files, const Rubric& rubric, Policy& policy) {
  for (const fs::path& file : files.all()) policy.files.push_back(file);
  if (!files.extensions.empty()) readExtensions(files.extensions, policy);
  for (const fs::path& file : files.marks) readMarks(file, rubric, policy);
  if (!files.comments.empty()) readComments(files.comments, rubric, policy);
}

}  // namespace

Policy readPolicy(const fs::path& folder, const Rubric& rubric, const std::string& assignment,
                  const Course* course) {
  const PolicyFiles files = fs::exists(folder) ? findPolicyFiles(folder) : PolicyFiles();
  Policy policy = {.names = {rubric.name, rubric.title, assignment}};
  if (!files.unused.empty())
    policy.notes = {
        cat("In ", shownPath(folder), ", Parlor does not read ", someOf(files.unused), '.')};
  if (!files.settings.empty()) readSettings(files.settings, rubric, policy);
  if (course != nullptr) takeSettingsOf(*course, *course->find(assignment), rubric, policy);
  if (!files.roster.empty()) policy.roster = readRoster(files.roster, policy.calendar.order);
  if (!files.worksheet.empty()) {
    policy.worksheet = readRoster(files.worksheet);
  } else if (tellsOfWork(policy.roster)) {
    policy.worksheet = policy.roster;
  }
  readSheets(files, rubric, policy);
  if (course == nullptr) return policy;

  policy.roster = joinedRoster(course->roster, policy.roster);
  policy.names = {assignment};
  policy.isOfCourse = true;
  readSheets(course->sheets, rubric, policy);
  policy.payments = readPayments(course->gradesOf(*course->find(assignment)));
  return policy;
}

}  // namespace parlor

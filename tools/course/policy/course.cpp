#include "tools/course/policy/course.h"

#include <algorithm>
#include <chrono>

#include "tools/course/people/roster.h"
#include "tools/course/policy/settings.h"
#include "tools/engine/base/system.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/rubric_file.h"

namespace parlor {
namespace {

constexpr const char* kCourseFile = "course.yaml";
constexpr const char* kPayments = ".parlor/late_days.yaml";

Strings namesOf(const Course& course) {
  Strings names;
  for (const Assignment& assignment : course.assignments) names.push_back(assignment.name);
  return names;
}

// It becomes that of a folder and of a column.
std::string assignmentName(const Yaml& value, const Course& course) {
  static const Strings kTaken = splitWords(
      "students earlier policy marking student name section total grade late_days_left all");
  const std::string& name = value.text();
  const auto isPlain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '-'; };
  if (name.empty() || name[0] == '-' || !std::ranges::all_of(name, isPlain))
    value.fail(quote(name) + " may hold only letters, digits, _ and -, as in \"lab_1\".");
  if (contains(kTaken, lowerCase(name)) ||
      std::ranges::count(namesOf(course), columnKey(name), columnKey) > 0)
    value.fail(quote(name) + " is taken; choose another name.");
  return name;
}

std::string exerciseOf(const Yaml& value, const std::string& name, const Course& course) {
  const Yaml* const given = value.find("exercise");
  const std::string wanted = given != nullptr ? given->text() : name;
  Strings known = builtInExercises();
  if (contains(known, wanted)) return wanted;
  for (const fs::path& above : {course.folder, course.folder / "exercises"}) {
    if (fs::exists(above / wanted / "exercise.yaml")) return userPath(above / wanted);
    std::error_code absent;
    for (const auto& entry : fs::directory_iterator(above, absent)) {
      if (fs::exists(entry.path() / "exercise.yaml", absent))
        known.push_back(entry.path().lexically_relative(course.folder));
    }
  }
  (given != nullptr ? *given : value.at("name"))
      .fail(cat(quote(wanted), " is no built-in exercise, and no folder with an exercise.yaml.",
                didYouMean(wanted, known),
                " For work with no code, such as an exam, give \"out_of\"."));
}

void readDeadlines(const Yaml& value, Course& course, Assignment& assignment) {
  if (value.isText()) {
    assignment.deadline = readTime(value, course.calendar);
    return;
  }
  std::set<std::string> sections;
  for (const Person& person : course.roster.people()) sections.insert(person.section);
  sections.erase("");
  for (const Yaml& entry : value.entries()) {
    const std::string key = columnKey(entry.key());
    if (!sections.empty() && std::ranges::count(sections, key, columnKey) == 0) {
      const Strings known(sections.begin(), sections.end());
      entry.fail(cat(quote(entry.key()), " is no section of the roster.",
                     didYouMean(entry.key(), known), " It has ", someOf(known), '.'));
    }
    const long long time = assignment.deadlinesBySection[key] = readTime(entry, course.calendar);
    assignment.deadline = std::min(time, assignment.deadline.value_or(time));
  }
}

// The keys that a course may change in the one that it extends.
void readTerms(const Yaml& value, Course& course, const std::optional<LateRule>& late,
               Assignment& assignment) {
  Strings categories;
  for (const Category& category : course.categories) categories.push_back(category.name);
  if (const Yaml* category = value.find("category"))
    assignment.category = category->choice(categories);
  if (const Yaml* weight = value.find("weight")) assignment.weight = weight->number(0, 1e6);
  if (const Yaml* deadline = value.find("deadline")) readDeadlines(*deadline, course, assignment);
  // A day alone means its last second, but work is released at its start.
  if (const Yaml* release = value.find("release")) {
    const long long time = readTime(*release, course.calendar);
    assignment.release = time % kDay == kDay - 1 ? time + 1 - kDay : time;
  }
  if (const Yaml* own = value.find("late")) {
    if (const Yaml* bank = own->find("bank_days"))
      bank->fail("the bank is the whole course's. Here, give \"most_per_assignment\".");
    assignment.late = readLateRule(*own, late.value_or(LateRule()), true);
    if (!assignment.deadline && !assignment.late->whenUntimed)
      own->fail("a late penalty needs a \"deadline:\".");
  }
  value.read("at_deadline", assignment.atDeadline);
  if (assignment.atDeadline && (!assignment.deadline || !course.calendar.zone))
    value.at("at_deadline").fail("this needs a \"deadline:\", and a \"time_zone:\" at the top.");
  value.read("column", assignment.column);
  assignment.settings = value;
}

void addAssignment(const Yaml& value, Course& course, const std::optional<LateRule>& late,
                   size_t inherited) {
  value.only(
      splitWords("name exercise out_of category weight deadline release late require void "
                 "at_deadline column"));
  const auto end = course.assignments.begin() + static_cast<long>(inherited);
  const auto same = std::ranges::find(course.assignments.begin(), end, value.at("name").text(),
                                      &Assignment::name);
  if (same != end) {
    if (value.find("exercise") != nullptr) same->exercise = exerciseOf(value, same->name, course);
    return readTerms(value, course, late, *same);
  }
  Assignment assignment = {.name = assignmentName(value.at("name"), course), .late = late};
  if (const Yaml* outOf = value.find("out_of")) {
    if (value.find("exercise") != nullptr)
      outOf->fail("an exercise has its own points. Give \"weight\" to make it count more.");
    assignment.outOf = outOf->number(0.01, 1e6);
  } else {
    assignment.exercise = exerciseOf(value, assignment.name, course);
  }
  if (course.categories.size() > 1) value.at("category");
  readTerms(value, course, late, assignment);
  course.assignments.push_back(std::move(assignment));
}

void readCategories(const Yaml& top, Course& course) {
  for (const Yaml& entry : top.under("categories").entries()) {
    auto category = std::ranges::find(course.categories, entry.key(), &Category::name);
    if (category == course.categories.end())
      category = course.categories.insert(category, {entry.key()});
    category->weight = entry.only({"weight", "drop_lowest"}).at("weight").number(0, 1e6);
    if (const Yaml* drops = entry.find("drop_lowest"))
      category->dropLowest = static_cast<size_t>(drops->number(0, 1000));
  }
  if (course.categories.empty()) course.categories = {{"assignments"}};
}

void readCourseFile(const fs::path& file, Course& course) {
  const Yaml top = Yaml::load(file);
  top.requireFormat(1);
  top.only(
      splitWords("format extends title time_zone date_order late letters categories assignments"));
  if (const Yaml* base = top.find("extends")) {
    const fs::path builtIn = kitPath("tests") / base->text() / kCourseFile;
    if (!fs::exists(builtIn)) base->fail("this takes the name of a built-in course: cpp.");
    readCourseFile(builtIn, course);
  }
  top.read("title", course.title);
  course.calendar = readCalendar(top);
  const fs::path roster =
      course.sheets.roster.empty() ? course.rosterOfUploads() : course.sheets.roster;
  if (fs::exists(roster)) course.roster = readRoster(roster, course.calendar.order);
  std::optional<LateRule> late;
  if (const Yaml* rule = top.find("late")) late = readLateRule(*rule, {}, true);
  course.bankDays = late.value_or(LateRule()).bankDays;
  if (const Yaml* letters = top.find("letters")) course.letters = readLetters(*letters);
  readCategories(top, course);
  for (Assignment& assignment : course.assignments) assignment.late = late;
  const size_t inherited = course.assignments.size();
  for (const Yaml& value : top.under("assignments").items())
    addAssignment(value, course, late, inherited);
  if (course.assignments.empty()) top.fail("list the \"assignments\", as in \"- {name: nim}\".");
}

}  // namespace

std::optional<long long> Assignment::deadlineOf(const std::string& section) const {
  const auto own = deadlinesBySection.find(columnKey(section));
  return own == deadlinesBySection.end() ? deadline : own->second;
}

const Assignment* Course::find(const std::string& name) const {
  const auto found = std::ranges::find(assignments, name, &Assignment::name);
  return found == assignments.end() ? nullptr : &*found;
}

bool Course::hasPassed(long long time) const {
  const cctz::civil_second now = cctz::convert(std::chrono::system_clock::now(),
                                               calendar.zone.value_or(cctz::local_time_zone()));
  return now - cctz::civil_second(1970, 1, 1) >= time;
}

fs::path findCourse(const std::string& nameOrFolder) {
  fs::path folder = userPath(nameOrFolder);
  if (folder.filename() == kCourseFile) folder = folder.parent_path();
  if (fs::exists(folder / kCourseFile)) return folder;
  const bool isBuiltIn =
      !contains(nameOrFolder, "/") && fs::exists(kitPath("tests") / nameOrFolder / kCourseFile);
  return isBuiltIn ? kitPath("tests") / nameOrFolder : "";
}

Course readCourse(const fs::path& folder) {
  Course course = {.folder = folder, .title = folder.filename(), .sheets = findPolicyFiles(folder)};
  for (const fs::path& stray : {course.sheets.settings, course.sheets.worksheet}) {
    if (!stray.empty())
      throw UsageError(
          shownPath(stray) +
          " is about one assignment. Move it into grades/NAME/policy/, or out of the way.");
  }
  readCourseFile(folder / kCourseFile, course);
  if (!course.sheets.extensions.empty())
    checkAssignmentsIn(course.sheets.extensions, namesOf(course), false);
  for (const fs::path& file : course.sheets.marks) checkAssignmentsIn(file, namesOf(course), true);
  return course;
}

std::optional<Course> courseAround(const fs::path& gradesOfOne) {
  const fs::path folder = gradesOfOne.parent_path().parent_path();
  if (gradesOfOne.parent_path().filename() != "grades" || !fs::exists(folder / kCourseFile))
    return std::nullopt;
  Course course = readCourse(folder);
  if (course.find(gradesOfOne.filename()) == nullptr) return std::nullopt;
  return course;
}

Payments readPayments(const fs::path& gradesOfOne) {
  if (!fs::exists(gradesOfOne / kPayments)) return {};
  const Yaml top = Yaml::load(gradesOfOne / kPayments);
  top.requireFormat(1);
  Payments payments;
  for (const Yaml& entry : top.under("students").items()) {
    const auto numberAt = [&](const char* key) {
      return static_cast<int>(entry.at(key).number(0, 1e6));
    };
    payments[entry.at("student").text()] = {numberAt("late"), numberAt("paid"),
                                            entry.at("unsure").flag()};
  }
  return payments;
}

void writePayments(const fs::path& gradesOfOne, const Payments& payments) {
  std::string text = cat("format: 1\n", payments.empty() ? "" : "students:\n");
  for (const auto& [student, it] : payments) {
    const std::string entry = yamlOf({{"student", student},
                                      {"late", cat(it.lateDays)},
                                      {"paid", cat(it.paidDays)},
                                      {"unsure", it.isUnsure ? "true" : "false"}});
    text += cat("-\n", indent(trim(entry), 2), '\n');
  }
  replaceFile(gradesOfOne / kPayments, text);
}

}  // namespace parlor

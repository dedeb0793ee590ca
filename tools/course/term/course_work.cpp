#include "tools/course/term/course_work.h"

#include <sys/stat.h>

#include <algorithm>
#include <set>

#include "tools/course/publish/grade_folder.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/kit.h"
#include "tools/formats/archive.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

Exercise exerciseOf(const Assignment& assignment) {
  if (!assignment.exercise.empty()) return loadExercise(assignment.exercise);
  const Task total = {.id = "total", .title = "Total", .points = assignment.outOf, .manual = true};
  return {.rubric = {.name = assignment.name, .title = assignment.name, .tasks = {total}}};
}

// "Lab1 (2).zip" is for lab1.
bool isDownloadOf(const fs::path& entry, const Assignment& assignment) {
  const std::string name = lowerCase(entry.filename().string());
  return !assignment.exercise.empty() &&
         name.substr(0, name.find_first_of(" .(")) == lowerCase(assignment.name) &&
         (fs::is_directory(entry) || isArchiveName(name));
}

std::set<fs::path> downloadsOf(const Course& course) {
  std::set<fs::path> entries;
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(course.folder / "downloads", none)) {
    const std::string name = entry.path().filename();
    const bool isLitter = name.starts_with('.') || name.ends_with(":Zone.Identifier");
    if (!isLitter && !(entry.is_directory() && fs::is_empty(entry))) entries.insert(entry);
  }
  return entries;
}

// A file's size and times tell of a change without its being read. No program can set back the
// time of its last change of status.
std::string stateOfFile(const fs::path& path) {
  struct stat it = {};
  if (stat(path.c_str(), &it) != 0) return "none\n";
  return cat(path.filename().string(), ' ', it.st_ino, ' ', it.st_size, ' ', it.st_ctim.tv_sec, ' ',
             it.st_ctim.tv_nsec, '\n');
}

std::string stateOf(const fs::path& path) {
  std::string state = stateOfFile(path);
  std::error_code none;
  const auto options = fs::directory_options::skip_permission_denied |
                       fs::directory_options::follow_directory_symlink;
  for (fs::recursive_directory_iterator entry(path, options, none); entry != end(entry);
       entry.increment(none))
    state += stateOfFile(*entry);
  return state;
}

std::string stateOfExercise(const Assignment& assignment, const Exercise& exercise) {
  if (assignment.exercise.empty()) return "";
  std::string state = cat(assignment.exercise, '\n', stateOfFile("/proc/self/exe"));
  for (const fs::path& file : rubricFiles(assignment.exercise)) state += stateOfFile(file);
  for (const fs::path& part : gradingParts(exercise)) state += stateOf(part);
  return state;
}

// By their contents, since Parlor changes who may read these files.
std::string stateOfPolicy(const Course& course, const AssignedWork& work) {
  const RunRecord record = GradeFolder::recordIn(work.grades).value_or(RunRecord());
  const fs::path own = record.policy.empty() ? work.grades / "policy" : fs::path(record.policy);
  Files files = readFolder(own);
  std::vector<fs::path> sheets = course.sheets.all();
  sheets.insert(sheets.end(), {course.folder / "course.yaml", course.rosterOfUploads()});
  for (const fs::path& sheet : sheets) {
    if (fs::exists(sheet)) files[sheet] = readFile(sheet);
  }
  return cat(hashFiles(files), ' ',
             std::ranges::count(course.roster.people(), true, &Person::hasLeft));
}

}  // namespace

std::vector<AssignedWork> findWork(const Course& course, Strings& notes) {
  std::set<fs::path> downloads = downloadsOf(course);
  std::vector<AssignedWork> all;
  Strings names;
  for (const Assignment& assignment : course.assignments) {
    AssignedWork work = {all.size(), exerciseOf(assignment), "", course.gradesOf(assignment)};
    for (const fs::path& entry : downloads) {
      if (!isDownloadOf(entry, assignment)) continue;
      if (!work.download.empty())
        throw UsageError(cat(assignment.name, " has two downloads, ", shownPath(work.download),
                             " and ", shownPath(entry), ". Keep one."));
      work.download = entry;
    }
    downloads.erase(work.download);
    if (!assignment.exercise.empty()) names.push_back(assignment.name);
    all.push_back(std::move(work));
  }
  for (const fs::path& entry : downloads) {
    notes.push_back(cat(
        shownPath(entry),
        " was NOT graded: it is no folder or archive with the name of an assignment that has code.",
        didYouMean(entry.stem().string(), names)));
  }
  return all;
}

Stamp::Stamp(fs::path file, const std::string& state)
    : file_(std::move(file)), value_(hashText(state)) {}

Stamp Stamp::ofGrading(const Course& course, const AssignedWork& work) {
  const Assignment& assignment = course.assignments[work.index];
  return {work.grades / ".parlor/graded.stamp",
          cat(stateOf(work.download), stateOfExercise(assignment, work.exercise),
              assignment.atDeadline ? stateOfPolicy(course, work) : "")};
}

Stamp Stamp::ofReports(const Course& course, const AssignedWork& work) {
  return {
      work.grades / ".parlor/reported.stamp",
      stateOfExercise(course.assignments[work.index], work.exercise) + stateOfPolicy(course, work)};
}

Stamp Stamp::ofTerm(const Course& course, const std::string& inputs) {
  std::string state = inputs;
  for (const Assignment& assignment : course.assignments) {
    const fs::path grades = course.gradesOf(assignment);
    state += stateOfFile(GradeFolder::notesIn(grades)) + stateOfFile(grades / "similarity.csv");
  }
  for (const char* name : {"gradebook.csv", "index.html", "students"})
    state += stateOf(course.grades() / name);
  return {course.grades() / ".parlor/term.stamp", state};
}

bool Stamp::isKept() const { return fs::exists(file_) && readFile(file_) == value_; }

void Stamp::keep() const { replaceFile(file_, value_); }

std::string rosterOfUploads(const std::vector<std::vector<Identity>>& byAssignment) {
  std::vector<Person> people;
  std::set<std::string> taken;
  std::string csv = "student,name\n";
  for (const std::vector<Identity>& uploads : byAssignment) {
    const Directory earlier(people);
    std::set<std::string> seen;
    for (const Identity& who : uploads) {
      if (!seen.insert(who.student).second || !earlier.match(who).people.empty()) continue;
      const std::string wanted =
          traitsOf(who.system).numbersUploads ? studentId(who.name) : who.student;
      std::string id = wanted;
      for (int i = 2; !taken.insert(idKey(id)).second; ++i) id = cat(wanted, '~', i);
      people.push_back({.ids = {id}, .name = who.name});
      csv += cat(csvCell(id), ',', csvCell(who.name), '\n');
    }
  }
  return people.empty() ? "" : csv;
}

}  // namespace parlor

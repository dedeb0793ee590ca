#include "tools/course/term/keeper.h"

#include <algorithm>
#include <set>

#include "tools/course/intake/intake.h"
#include "tools/course/marking/marking.h"
#include "tools/course/people/roster.h"
#include "tools/course/report/report.h"
#include "tools/course/term/pages.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/scratch.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

constexpr const char* kSummary = ".parlor/summary.txt";

// The machine may have been the cause.
bool mayGoBetter(const Result& result) {
  const auto isUnfinished = [](const TestResult& it) { return !it.isJudged() && !it.isExcused(); };
  const auto hasUnfinished = [&](const TaskResult& it) {
    return std::ranges::any_of(it.tests, isUnfinished);
  };
  return result.status == Status::kError ||
         (!result.open.empty() && std::ranges::any_of(result.tasks, hasUnfinished));
}

void openAll(Column& column, const std::string& reason) {
  for (Cell& cell : column.cells) {
    if (cell.state != Cell::State::kExcused && !cell.isGiven) cell.open = {reason};
  }
}

}  // namespace

TermKeeper::TermKeeper(const fs::path& folder, PublishOptions options, GradeDownload grade)
    : course_(readCourse(folder)), options_(std::move(options)), grade_(std::move(grade)) {
  // An assignment may be published more than once, and many have the same notes.
  const auto said = std::make_shared<std::set<std::string>>();
  options_.tell = [said, tell = options_.tell](std::string_view it) {
    if (said->emplace(it).second) tell(it);
  };
  options_.keepsScores = true;
  Strings notes;
  work_ = findWork(course_, notes);
  for (const std::string& note : notes) options_.tell("Note: " + note);
  takeStamps();
}

void TermKeeper::takeStamps() {
  progress_.clear();
  for (const AssignedWork& work : work_)
    progress_.push_back({Stamp::ofGrading(course_, work), Stamp::ofReports(course_, work)});
}

Stamp TermKeeper::termStamp() const {
  std::string inputs;
  for (const Progress& it : progress_) inputs += it.grading.value() + it.reports.value();
  return Stamp::ofTerm(course_, inputs);
}

std::optional<std::string> TermKeeper::summaryIfCurrent() const {
  if (options_.neverLower || options_.isRightDownload || !termStamp().isKept()) return std::nullopt;
  return readFile(course_.grades() / kSummary);
}

bool TermKeeper::needsGrading(const AssignedWork& work) const {
  return !work.download.empty() &&
         !(progress_[work.index].grading.isKept() && fs::exists(work.grades / "students"));
}

bool TermKeeper::needsRetry(const AssignedWork& work) const {
  return !work.download.empty() && withMishaps_.contains(work.grades);
}

Policy TermKeeper::policyOf(const AssignedWork& work) const {
  const std::string named = GradeFolder::recordIn(work.grades).value_or(RunRecord()).policy;
  return readPolicy(named.empty() ? work.grades / "policy" : fs::path(named), work.exercise.rubric,
                    work.grades.filename(), &course_);
}

std::vector<Identity> TermKeeper::uploadersOf(const AssignedWork& work) {
  std::map<std::string, Identity> all;
  for (const Result& result : GradeFolder::resultsIn(work.grades, options_.jobs)) {
    if (mayGoBetter(result)) withMishaps_.insert(work.grades);
    if (isOfOwnUpload(result)) all[result.who.student] = result.who;
  }
  if (needsGrading(work)) {
    const Scratch scratch;
    for (const Upload& upload :
         findUploads(work.download, work.exercise, Grouping::kClass, scratch.path()).uploads)
      all[upload.who.student] = upload.who;
  }
  std::vector<Identity> uploaders;
  for (auto& [student, who] : all) uploaders.push_back(std::move(who));
  return uploaders;
}

// Returns the roster that the uploads make, for a course that has none.
std::string TermKeeper::checkEverything() {
  std::vector<std::vector<Identity>> uploaders;
  for (const AssignedWork& work : work_) uploaders.push_back(uploadersOf(work));
  const std::string roster = course_.sheets.roster.empty() ? rosterOfUploads(uploaders) : "";
  if (!roster.empty()) {
    const TemporaryFolder scratch;
    writeFile(scratch.path() / "roster.csv", roster);
    course_.roster = readRoster(scratch.path() / "roster.csv");
  }
  for (const AssignedWork& work : work_) {
    const Policy policy = policyOf(work);
    if (!uploaders[work.index].empty()) {
      checkStudentsOf(policy, uploaders[work.index]);
    } else if (!course_.roster.people().empty()) {
      gradeClass(policy, work.exercise.rubric, {});
    }
  }
  return roster;
}

void TermKeeper::beginChange(const AssignedWork& work) {
  Progress& progress = progress_[work.index];
  progress.reports.forget();
  if (!progress.before) progress.before = GradeFolder::resultsIn(work.grades, options_.jobs);
}

void TermKeeper::publishAgain(const AssignedWork& work) {
  beginChange(work);
  const Publisher publisher(work.exercise, work.grades, options_);
  const Published published = publisher.publishAgain();
  refreshMarkingPages({work.exercise, publisher, published.results});
}

Column TermKeeper::readColumn(const AssignedWork& work) {
  const Assignment& assignment = course_.assignments[work.index];
  const Rubric& rubric = work.exercise.rubric;
  Column column;
  if (GradeFolder::isFinished(work.grades)) {
    const GradeFolder folder(work.grades);
    const std::vector<Result> results = folder.results(options_.jobs);
    const fs::path pairs = work.grades / "similarity.csv";
    column =
        columnOf(course_, assignment, rubric, results, fs::exists(pairs) ? readFile(pairs) : "");
    withMishaps_.erase(work.grades);
    if (std::ranges::any_of(results, mayGoBetter)) withMishaps_.insert(work.grades);
    // One early upload does not make the others' work overdue.
    const bool isWhole = folder.record()->isWholeClass();
    for (Cell& cell : column.cells) {
      if (!isWhole && cell.state == Cell::State::kMissing) cell = {};
    }
  } else {
    const bool hasPeople = !course_.roster.people().empty();
    column = columnOf(course_, assignment, rubric,
                      hasPeople ? gradeClass(policyOf(work), rubric, {}) : std::vector<Result>());
  }
  if (!grade_ && needsGrading(work))
    openAll(column, cat("downloads/", work.download.filename().string(),
                        " has not been graded as it is now. Run `parlor course`."));
  return column;
}

// Returns whether that changed anything.
bool TermKeeper::payLateDays(std::vector<Column>& columns) {
  const std::vector<Payments> payments = paymentsFor(course_, columns);
  bool changed = false;
  for (const AssignedWork& work : work_) {
    if (!GradeFolder::isFinished(work.grades) || readPayments(work.grades) == payments[work.index])
      continue;
    beginChange(work);
    writePayments(work.grades, payments[work.index]);
    publishAgain(work);
    columns[work.index] = readColumn(work);
    changed = true;
  }
  return changed;
}

void TermKeeper::finish(const AssignedWork& work) const {
  const Progress& progress = progress_[work.index];
  if (!progress.before) return;
  progress.reports.keep();
  if (progress.before->empty()) return;
  const std::string changes =
      describeChanges(*progress.before, GradeFolder::resultsIn(work.grades, options_.jobs));
  if (!changes.empty()) options_.tell(cat(work.grades.filename().string(), ": ", changes));
}

void TermKeeper::writePages(const Term& term) const {
  const fs::path& grades = folder().path();
  Strings edited = folder().editedFiles(options_.jobs);
  if (!fs::exists(GradeFolder::notesIn(grades)) && fs::exists(grades / "gradebook.csv"))
    edited = {"gradebook.csv"};
  for (const std::string& name : edited) {
    folder().setAside(grades / name);
    options_.tell(cat("Note: Your copy of ", name,
                      " is now in earlier/. An edit there changes no grade; use marks.csv."));
  }
  Strings written(term.standings.size());
  inParallel(written.size(), options_.jobs, [&](size_t i) {
    written[i] = cat("students/", term.standings[i].student, "/standing.html");
    replaceFile(grades / written[i], standingHtml(term, term.standings[i]));
  });
  const std::set<fs::path> current(written.begin(), written.end());
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(grades / "students", none)) {
    const fs::path page = entry.path() / "standing.html";
    if (!current.contains(page.lexically_relative(grades)) && fs::remove(page, none))
      fs::remove(entry, none);
  }
  replaceFile(grades / "gradebook.csv", gradebookCsv(term));
  replaceFile(grades / "index.html", termHtml(term));
  written.emplace_back("gradebook.csv");
  folder().noteFiles(written, options_.jobs);
  replaceFile(grades / kSummary, termSummary(term));
}

Term TermKeeper::update() {
  const std::string roster = checkEverything();
  lock_.emplace(course_.grades());
  closeToOthers(course_.grades());
  termStamp().forget();
  if (!roster.empty()) replaceFile(course_.rosterOfUploads(), roster);
  // Another run may have had the lock for long. What changes from here on is left for the next.
  course_ = readCourse(course_.folder);
  Strings notes;
  work_ = findWork(course_, notes);
  takeStamps();

  std::vector<Column> columns;
  for (const AssignedWork& work : work_) {
    const Progress& progress = progress_[work.index];
    const bool isGraded = grade_ && (needsGrading(work) || needsRetry(work));
    const bool isCurrent = progress.reports.isKept() && fs::exists(work.grades / "grades.csv");
    if (isGraded) {
      beginChange(work);
      grade_(course_.assignments[work.index], work, options_);
    } else if (GradeFolder::isFinished(work.grades) && (!isCurrent || options_.isRightDownload)) {
      publishAgain(work);
    }
    columns.push_back(readColumn(work));
    if (isGraded) progress.grading.keep();
  }
  // Paying settles grades, and a settled grade may free days for a later assignment.
  for (size_t round = 0; round <= work_.size() && payLateDays(columns);) ++round;
  for (const AssignedWork& work : work_) finish(work);

  Term term = termOf(course_, std::move(columns));
  writePages(term);
  if (std::ranges::none_of(
          work_, [&](const AssignedWork& it) { return needsGrading(it) || needsRetry(it); }))
    termStamp().keep();
  return term;
}

}  // namespace parlor

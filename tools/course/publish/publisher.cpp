#include "tools/course/publish/publisher.h"

#include <algorithm>
#include <utility>

#include "tools/course/people/class_list.h"
#include "tools/course/people/roster.h"
#include "tools/course/policy/course.h"
#include "tools/course/policy/kept_score.h"
#include "tools/course/publish/comparison.h"
#include "tools/course/publish/downloads.h"
#include "tools/course/publish/remembered_marks.h"
#include "tools/course/report/report.h"
#include "tools/course/report/staff_page.h"
#include "tools/course/similarity/copies.h"
#include "tools/engine/process/parallel.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

// Scoring by a rubric with other tasks would give 0 for each that was never run.
void requireSameTasks(const Rubric& rubric, const HandIn& handIn) {
  if (handIn.evidence.status != Status::kGraded) return;
  for (const Task& task : rubric.tasks) {
    if (task.manual || handIn.evidence.tests.contains(task.id)) continue;
    throw UsageError(cat(handIn.who.student, " was graded before the exercise had the task ",
                         task.id, ". Grade the whole class again."));
  }
}

// A wrong download, a failing machine or a stricter test must not be the end of a better result.
bool isWorthKeeping(const Result& old, const Result& fresh) {
  if (isOfOwnUpload(old) && !isOfOwnUpload(fresh)) return true;
  if (fresh.kept && (!old.kept || old.kept->share != fresh.kept->share)) return true;
  const bool isOther = fresh.submissionHash != old.submissionHash || fresh.status == Status::kError;
  return isOther && fresh.score * old.maxScore < old.score * fresh.maxScore;
}

bool isSameGrade(const Result& a, const Result& b) {
  return a.score == b.score && a.maxScore == b.maxScore && a.status == b.status &&
         a.open.empty() == b.open.empty() && a.isExcused == b.isExcused && a.hasLeft == b.hasLeft;
}

fs::path choosePolicy(const GradeFolder& folder, const PublishOptions& options) {
  const fs::path own = folder.path() / "policy";
  fs::path chosen = options.policy;
  if (chosen.empty()) chosen = folder.record().value_or(RunRecord()).policy;
  if (chosen.empty() && !fs::exists(own)) chosen = options.otherPolicy;
  if (chosen.empty()) chosen = own;
  if (fs::is_directory(chosen)) {
    std::string note = cat("The policy is that of ", shownPath(chosen), '.');
    if (chosen != own && fs::is_directory(own))
      note += cat(' ', shownPath(own), " is NOT used; --policy chooses.");
    options.tell(note);
  } else if (chosen != own) {
    throw UsageError(
        cat("The policy folder ", shownPath(chosen), " does not exist. Name it with --policy."));
  }
  return chosen;
}

}  // namespace

Publisher::Publisher(const Exercise& exercise, const fs::path& out, PublishOptions options)
    : exercise_(exercise),
      options_(std::move(options)),
      folder_(out),
      before_(folder_.results(options_.jobs)),
      edited_(folder_.editedFiles(options_.jobs)) {
  if (!before_.empty() && before_[0].exercise != exercise.rubric.name) {
    throw UsageError(
        cat(shownPath(out), " holds grades for ", before_[0].exercise, ". Choose another --out."));
  }
  policyPath_ = choosePolicy(folder_, options_);
  for (const fs::path& place : {out, out / "marking"}) refuseStrayPolicy(place, policyPath_);
  const std::optional<Course> course = courseAround(out);
  isOfCourse_ = course.has_value();
  policy_ = readPolicy(policyPath_, exercise.rubric, out.filename(), course ? &*course : nullptr);
  addReplacedMarks(folder_, exercise.rubric, policy_);
  for (const std::string& note : policy_.notes) options_.tell("Note: " + note);
  if (contains(edited_, "grades.csv"))
    options_.tell("Note: grades.csv has been edited, but that changes no grade. Use marks.csv.");
  // The folder of grades is closed already.
  if (policyPath_ != out / "policy" || isOfCourse_)
    std::ranges::for_each(policy_.files, closeToOthers);
}

ClassEvidence Publisher::storedEvidence() const {
  ClassEvidence all = {folder_.handIns(before_, options_.jobs)};
  for (const Result& result : before_) {
    if (result.kept || result.floor)
      all.scores.push_back({result.who, result.kept.value_or(keptScoreOf(result))});
    if (result.hadUpload) all.hadUploads.push_back(result.who);
  }
  return all;
}

void Publisher::keepRecord(RunRecord record) const {
  // The folder's own policy is not named, so that the folder can be moved.
  record.policy = policyPath_ == folder_.path() / "policy" ? "" : policyPath_.string();
  record.hidesCopiers = folder_.record().value_or(RunRecord()).hidesCopiers;
  folder_.setRecord(record);
}

void Publisher::begin(RunRecord record, bool single) const {
  const std::optional<RunRecord> old = folder_.record();
  const std::string out = shownPath(folder_.path());
  if (old && old->shard != record.shard) {
    throw UsageError(cat(out, " holds shard ", old->shard.index, '/', old->shard.count,
                         ". Give each shard its own --out."));
  }
  if (old && single && old->exercise != record.exercise && before_.size() > 1) {
    throw UsageError(cat("The class in ", out, " was graded with ", old->exercise,
                         ". Name that exercise, or choose another --out."));
  }
  if (record.shard.count == 1) return;
  record.classHash.clear();
  keepRecord(std::move(record));
}

Published Publisher::publishClass(std::vector<HandIn> handIns, RunRecord record,
                                  const std::function<void(HandIn&)>& regrade) const {
  const RunRecord old = folder_.record().value_or(RunRecord());
  record.download = hashOfDownload(handIns);
  record.doubt = record.download == old.download ? old.doubt : "";
  record.isConfirmed = record.download == old.download && old.isConfirmed;

  ClassEvidence all = storedEvidence();
  if (!options_.neverLower && !options_.keepsScores) all.scores.clear();
  Strings added;
  for (HandIn& stored : std::exchange(all.handIns, std::move(handIns))) {
    if (!stored.added && stored.evidence.status != Status::kUnreadable)
      all.hadUploads.push_back(stored.who);
    if (!stored.added || options_.downloadOnly) continue;
    const HandIn* const downloaded = uploadOfSamePerson(stored.who, all.handIns, policy_.roster);
    if (!outlasts(stored, downloaded)) continue;
    if (downloaded != nullptr)
      all.handIns.erase(all.handIns.begin() + (downloaded - all.handIns.data()));
    regrade(stored);
    added.push_back(displayName(stored.who));
    all.handIns.push_back(std::move(stored));
  }
  if (!added.empty()) {
    options_.tell(cat("Note: The uploads that were added one by one stay: ", someOf(added),
                      ". --download-only drops them."));
  }
  return publish(std::move(all), std::move(record));
}

Published Publisher::publishOne(std::vector<HandIn> members, RunRecord record) const {
  ClassEvidence all = storedEvidence();
  Strings students;
  for (HandIn& handIn : members) {
    const HandIn* const old = uploadOfSamePerson(handIn.who, all.handIns, policy_.roster);
    const bool hasNoCode = handIn.evidence.status == Status::kUnreadable;
    if (old != nullptr && hasNoCode && old->evidence.status == Status::kGraded) {
      throw UsageError(cat("The earlier upload of ", displayName(old->who),
                           " stays, since this one has no code to grade. ",
                           handIn.evidence.reason));
    }
    if (old != nullptr) takePlaceOf(*old, handIn);
    students.push_back(handIn.who.student);
  }
  const auto isTheirs = [&](const auto& it) { return contains(students, it.who.student); };
  std::erase_if(all.handIns, isTheirs);
  if (!options_.neverLower) std::erase_if(all.scores, isTheirs);
  all.handIns.insert(all.handIns.end(), members.begin(), members.end());
  // How the class was graded stays as it is.
  if (std::optional<RunRecord> old = folder_.record(); old && !old->classHash.empty()) {
    old->exercise = record.exercise;
    record = *old;
  } else {
    record.classHash.clear();
  }
  Published published = publish(std::move(all), record);
  published.own = std::ranges::find_if(published.results, isTheirs) - published.results.begin();
  return published;
}

Published Publisher::publishAgain() const {
  return publish(storedEvidence(), folder_.record().value());
}

std::vector<Result> Publisher::resultsToExport(const Directory& worksheet) const {
  ClassEvidence all = storedEvidence();
  RunRecord record = folder_.record().value();
  const std::vector<Result> fresh = gradeAll(all, record);
  const auto now = byStudent(fresh);
  Policy newer = policy_;
  newer.worksheet = worksheet;
  const std::vector<Result> byWorksheet =
      tellsOfWork(worksheet) ? gradeClass(newer, exercise_.rubric, all) : std::vector<Result>();
  const auto later = byStudent(byWorksheet);
  std::vector<Result> results = withoutLeavers(before_);
  for (Result& result : results) {
    const auto own = now.find(result.who.student);
    if (own != now.end() && !own->second->open.empty()) {
      result.open = own->second->open;
    } else if (own == now.end() || !isSameGrade(result, *own->second)) {
      result.open = {"The policy or the rubric has changed since this grade. Run `parlor report`."};
    } else if (later.contains(own->first) && !isSameGrade(result, *later.at(own->first))) {
      result.open = {
          "The worksheet that is to be filled shows a draft, or another time. Download the work "
          "again if it is newer, save that sheet as worksheet.csv in the policy, and run `parlor "
          "report`."};
    }
  }
  return results;
}

const Result& Publisher::findResult(const std::string& who) const {
  const ClassEvidence all = storedEvidence();
  const ClassList list(policy_.roster, all.handIns, {}, true);
  std::set<std::string> owners;
  try {
    for (const size_t place : list.find(who).people) {
      const Seat& seat = list.seats()[place];
      owners.insert(seat.copiedFrom.empty() ? seat.who.student : seat.copiedFrom);
    }
  } catch (const BadValue& error) {
    throw UsageError(error.what());
  }
  if (owners.size() > 1) {
    throw UsageError(cat(quote(who), " has several uploads. Name one of ",
                         join({owners.begin(), owners.end()}, ", "), '.'));
  }
  for (const Result& result : before_) {
    if (owners.contains(result.who.student)) return result;
  }
  throw UsageError(owners.empty() ? list.whyUnknown(who) : quote(who) + " handed nothing in.");
}

void Publisher::placeAllComments(std::vector<Result>& results) const {
  const auto before = byStudent(before_);
  inParallel(results.size(), options_.jobs, [&](size_t i) {
    Result& result = results[i];
    if (std::ranges::all_of(result.comments, [](const Comment& it) { return it.line == 0; }))
      return;
    const auto old = before.find(result.who.student);
    placeComments(result, old == before.end() ? nullptr : old->second,
                  filesAsGraded(exercise_, result, folder_.submission(result)));
  });
}

void Publisher::writeReports(const std::vector<HandIn>& handIns,
                             const std::vector<Result>& results) const {
  for (const std::string& name : edited_) {
    folder_.setAside(folder_.path() / name);
    options_.tell(cat("Note: Your copy of ", name, " is now in earlier/."));
  }
  folder_.forgetFiles();  // If this run is cut short, what it wrote must not pass for an edit.
  const auto byOwner = byStudent(handIns);
  inParallel(results.size(), options_.jobs, [&](size_t i) {
    // The result comes first, since it holds any score that is kept.
    writeStudentReports(exercise_, results[i], folder_.path());
    const auto own = byOwner.find(results[i].who.student);
    folder_.setHandIn(results[i].who.student, own == byOwner.end() ? nullptr : own->second);
    writeStaffPage(exercise_, results, i, folder_.submissionIfKept(results[i]), folder_.path());
  });
  writeClassReports(exercise_, results, folder_.path());
  Strings editable = {"grades.csv"};
  for (const Result& result : results) {
    for (const char* file : {"feedback.txt", "feedback.html"})
      editable.push_back(cat("students/", result.who.student, '/', file));
  }
  folder_.noteFiles(editable, options_.jobs);
}

// Returns how many students' uploads are gone.
size_t Publisher::keepEarlierReports(const std::vector<Result>& results) const {
  const auto now = byStudent(results);
  size_t gone = 0;
  for (const Result& old : before_) {
    const auto own = now.find(old.who.student);
    const bool hasLeft = own == now.end();
    if (hasLeft || isWorthKeeping(old, *own->second)) folder_.keepReports(old.who.student);
    gone += hasLeft || (isOfOwnUpload(old) && !isOfOwnUpload(*own->second)) ? 1 : 0;
  }
  return gone;
}

std::vector<Result> Publisher::gradeAll(ClassEvidence& all, RunRecord& record) const {
  for (const HandIn& handIn : all.handIns) requireSameTasks(exercise_.rubric, handIn);
  all.isWhole = record.isWholeClass();
  all.testsHash = testsHash(exercise_);
  all.earlierUploads = folder_.uploadTags();
  record.isConfirmed |= options_.isRightDownload;
  if (options_.isRightDownload) all.hadUploads.clear();
  for (const Result& old : before_) {
    const bool lacksItsPenalty = !old.open.empty() && !old.latePenalty;
    if (options_.neverLower && !lacksItsPenalty)
      all.scores.push_back({old.who, keptScoreOf(old), true});
  }
  Strings notes;
  std::vector<Result> results = gradeClass(policy_, exercise_.rubric, all, &notes);
  for (const std::string& note : notes) options_.tell("Note: " + note);

  if (!all.isWhole || record.isConfirmed) return results;
  openAbsentSections(results);
  if (record.doubt.empty()) record.doubt = signOfEarningLess(before_, results);
  const std::string sign = record.doubt.empty() ? signOfEarningNothing(results) : record.doubt;
  for (Result& result : results) {
    if (sign.empty() || result.givenTotal || result.hasLeft) continue;
    result.open.push_back(cat(sign, " Is this the download of another assignment?", kIfItIsRight));
  }
  return results;
}

Published Publisher::publish(ClassEvidence all, RunRecord record) const {
  std::vector<Result> results = gradeAll(all, record);
  flagCopies(all.handIns, results);
  placeAllComments(results);
  if (needsComparison(folder_, record, results)) {  // First, since the other pages link to it.
    const bool anonymous = folder_.record().value_or(RunRecord()).hidesCopiers;
    updateComparison(exercise_, folder_, results, {anonymous, options_.jobs, options_.tell});
  }

  const size_t setAside = keepEarlierReports(results);
  // A run that fails halfway must not forget that the download looked wrong.
  if (!record.doubt.empty()) keepRecord(record);
  rememberMarks(folder_, policy_);
  writeReports(all.handIns, results);
  const auto now = byStudent(results);
  for (const Result& old : before_) {
    if (!now.contains(old.who.student)) folder_.removeReports(old.who.student);
  }
  keepRecord(std::move(record));
  std::string changes = describeChanges(before_, results);
  return {.results = std::move(results), .changes = std::move(changes), .setAside = setAside};
}

}  // namespace parlor

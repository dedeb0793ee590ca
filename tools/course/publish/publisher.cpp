#include "tools/course/publish/publisher.h"

#include <algorithm>

#include "tools/course/people/class_list.h"
#include "tools/course/publish/comments.h"
#include "tools/course/report/report.h"
#include "tools/course/report/staff_page.h"
#include "tools/course/similarity/copies.h"
#include "tools/engine/process/parallel.h"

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

// Of things that have a `who`.
template <typename Thing>
std::map<std::string, const Thing*> byStudent(const std::vector<Thing>& things) {
  std::map<std::string, const Thing*> found;
  for (const Thing& thing : things) found[thing.who.student] = &thing;
  return found;
}

std::string doubtAboutDownload(const std::vector<Result>& before,
                               const std::vector<Result>& after) {
  const auto earlier = byStudent(before);
  size_t uploads = 0;
  size_t worse = 0;
  size_t empty = 0;
  for (const Result& result : after) {
    if (!isOfOwnUpload(result) || result.status == Status::kError) continue;
    ++uploads;
    const auto old = earlier.find(result.who.student);
    worse += old != earlier.end() && old->second->submissionHash != result.submissionHash &&
             old->second->score > result.score;
    empty += std::ranges::none_of(result.tasks, [](const TaskResult& it) { return it.score > 0; });
  }
  constexpr std::string_view kQuestion = " Is this the download of another assignment?";
  if (worse > 1 && 2 * worse > uploads) {
    return cat(worse, " of ", uploads, " uploads are new and earn less than before.", kQuestion,
               " The earlier reports are in earlier/, and grading the earlier download again "
               "brings them back.");
  }
  if (empty > 1 && 4 * empty > 3 * uploads)
    return cat(empty, " of ", uploads, " uploads earn nothing.", kQuestion);
  return "";
}

}  // namespace

Publisher::Publisher(const Exercise& exercise, const fs::path& out, PublishOptions options)
    : exercise_(exercise),
      options_(std::move(options)),
      folder_(out),
      before_(folder_.results(options_.jobs)) {
  if (!before_.empty() && before_[0].exercise != exercise.rubric.name) {
    throw UsageError(
        cat(shownPath(out), " holds grades for ", before_[0].exercise, ". Choose another --out."));
  }
  fs::path policy = options_.policy;
  if (policy.empty()) policy = folder_.record().value_or(RunRecord()).policy;
  if (policy.empty()) policy = out / "policy";
  if (policy != out / "policy") {
    if (!fs::is_directory(policy)) {
      throw UsageError(
          cat("The policy folder ", shownPath(policy), " does not exist. Name it with --policy."));
    }
    policyFolder_ = policy;
  }
  policyPath_ = policy;
  policy_ = readPolicy(policy, exercise.rubric);
  if (fs::is_directory(policy)) policyNote_ = cat("The policy is that of ", shownPath(policy), '.');
  if (!policyFolder_.empty() && fs::is_directory(out / "policy"))
    policyNote_ += cat(' ', shownPath(out / "policy"), " is NOT used; --policy chooses.");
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
  record.policy = policyFolder_;
  folder_.setRecord(record);
}

Published Publisher::publishClass(std::vector<HandIn> handIns, const RunRecord& record) const {
  Published published = publish({std::move(handIns)}, record);
  published.warning = doubtAboutDownload(before_, published.results);
  return published;
}

Published Publisher::publishOne(HandIn handIn, RunRecord record) const {
  ClassEvidence all = stored();
  const auto isTheirs = [&](const auto& it) { return it.who.student == handIn.who.student; };
  std::erase_if(all.handIns, isTheirs);
  std::erase_if(all.kept, isTheirs);
  all.handIns.push_back(std::move(handIn));
  record.classHash = folder_.record().value_or(RunRecord()).classHash;
  return publish(std::move(all), record);
}

Published Publisher::publishAgain() const { return publish(stored(), folder_.record().value()); }

std::string Publisher::pendingChanges() const {
  ClassEvidence all = stored();
  all.isWhole = folder_.record().value().isWholeClass();
  return describeChanges(before_, gradeClass(policy_, exercise_.rubric, all));
}

const Result& Publisher::findResult(const std::string& who) const {
  const ClassEvidence all = stored();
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

ClassEvidence Publisher::stored() const {
  ClassEvidence all = {folder_.handIns(before_, options_.jobs)};
  for (const Result& result : before_) {
    if (result.floor) all.kept.push_back({result.who, *result.floor});
  }
  return all;
}

void Publisher::placeAllComments(std::vector<Result>& results) const {
  const auto before = byStudent(before_);
  inParallel(results.size(), options_.jobs, [&](size_t i) {
    Result& result = results[i];
    if (result.comments.empty()) return;
    const auto old = before.find(result.who.student);
    placeComments(result, old == before.end() ? nullptr : old->second,
                  filesAsGraded(exercise_, result, folder_.submission(result)));
  });
}

void Publisher::writeReports(const std::vector<HandIn>& handIns,
                             const std::vector<Result>& results) const {
  const auto byOwner = byStudent(handIns);
  inParallel(results.size(), options_.jobs, [&](size_t i) {
    const auto own = byOwner.find(results[i].who.student);
    if (own != byOwner.end()) folder_.setHandIn(*own->second);
    writeStudentReports(exercise_, results[i], folder_.path());
    writeStaffPage(exercise_, results, i, folder_.submissionIfKept(results[i]), folder_.path());
  });
  writeClassReports(exercise_, results, folder_.path());
}

// Returns whether anyone would have lost anything.
bool Publisher::keepHigherScores(const std::vector<Result>& results, ClassEvidence& all) const {
  const size_t had = all.kept.size();
  const auto now = byStudent(results);
  for (const Result& old : before_) {
    const double kept = std::max(old.score, old.floor.value_or(0));
    const auto own = now.find(old.who.student);
    if (kept > (own == now.end() ? 0 : own->second->score)) all.kept.push_back({old.who, kept});
  }
  return all.kept.size() > had;
}

Published Publisher::publish(ClassEvidence all, RunRecord record) const {
  const Rubric& rubric = exercise_.rubric;
  for (const HandIn& handIn : all.handIns) requireSameTasks(rubric, handIn);
  all.isWhole = record.isWholeClass();
  std::vector<Result> results = gradeClass(policy_, rubric, all);
  if (options_.neverLower && keepHigherScores(results, all))
    results = gradeClass(policy_, rubric, all);

  flagCopies(all.handIns, results);
  placeAllComments(results);

  const auto handIns = byStudent(all.handIns);
  const auto now = byStudent(results);
  size_t setAside = 0;
  for (const Result& old : before_) {
    const std::string& student = old.who.student;
    const bool lostUpload = isOfOwnUpload(old) && !handIns.contains(student);
    if (now.contains(student) && !lostUpload) {
      // A wrong download or a failing machine must not be the end of a better result.
      const Result& fresh = *now.at(student);
      const bool isOther =
          fresh.submissionHash != old.submissionHash || fresh.status == Status::kError;
      if (isOther && fresh.score < old.score) folder_.setAside(student);
      continue;
    }
    folder_.setAside(student);
    ++setAside;
  }
  writeReports(all.handIns, results);
  record.policy = policyFolder_;
  folder_.setRecord(record);
  std::string changes = describeChanges(before_, results);
  return {.results = std::move(results), .changes = std::move(changes), .setAside = setAside};
}

}  // namespace parlor

// The commands that write a folder of grades: grade, report and merge.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/grade/grade_folder.h"
#include "tools/grade/grader.h"
#include "tools/grade/parallel.h"
#include "tools/intake/intake.h"
#include "tools/model/score.h"
#include "tools/policy/policy.h"
#include "tools/report/report.h"

namespace parlor {
namespace {

using Results = std::vector<Result>;

// An output folder, and what it held before this command.
class Gradebook {
 public:
  Gradebook(const Exercise& exercise, const fs::path& out, const Arguments& arguments)
      : folder(out),
        before(folder.results(arguments.jobs)),
        exercise_(exercise),
        arguments_(arguments) {
    if (!before.empty() && before[0].exercise != exercise.rubric.name) {
      throw UsageError(
          cat(shown(out), " holds grades for ", before[0].exercise, ". Choose another --out."));
    }
    fs::path policy = out / "policy";
    if (const auto record = folder.record(); record && !record->policy.empty())
      policy = record->policy;
    if (!arguments.policy.empty()) policy = userPath(arguments.policy);
    if (policy != out / "policy") {
      if (!fs::is_directory(policy))
        throw UsageError(
            cat("The policy folder ", shown(policy), " does not exist. Name it with --policy."));
      policyFolder_ = policy;
    }
    policy_ = readPolicy(policy, exercise.rubric);
  }

  // Until publish(), `parlor merge` takes the folder for unfinished, whatever it held before.
  void beginShard(RunRecord record) const {
    record.classHash.clear();
    record.policy = policyFolder_;
    folder.setRecord(record);
  }

  // Applies the policy and writes all the reports.
  void publish(Results& results, RunRecord record) const {
    for (const Result& result : results) requireSameTasks(result);
    applyPolicy(policy_, exercise_.rubric, results, record.isWholeClass());
    std::map<std::string, const Result*> earlier;
    for (const Result& result : before) earlier[result.who.student] = &result;
    for (Result& result : results) {
      const auto old = earlier.extract(result.who.student);
      if (arguments_.neverLower && !old.empty()) keepScore(*old.mapped(), result);
    }
    inParallel(results.size(), arguments_.jobs,
               [&](size_t i) { writeStudentReports(exercise_, results[i], folder.path()); });
    writeClassReports(exercise_, results, folder.path());
    for (const auto& [student, result] : earlier) folder.setAside(student);
    record.policy = policyFolder_;
    folder.setRecord(record);
    if (earlier.empty()) return;
    say(cat("The reports of ", counted(earlier.size(), "student"),
            " no longer in the class are now in ", shown(folder.path() / "earlier"), "."));
  }

  int summarise(const Results& results) const {
    say(classSummary(exercise_.rubric, results));
    if (const std::string changes = describeChanges(before, results); !changes.empty())
      say("\n" + changes);
    say(cat("\nThe grades are in ", shown(folder.path() / "grades.csv"), ", the report in ",
            shown(folder.path() / "index.html"), "."));
    return std::any_of(results.begin(), results.end(),
                       [](const Result& it) { return it.status == Status::kError; });
  }

  const GradeFolder folder;
  const Results before;

 private:
  // Scoring a result by a rubric with other tasks would give 0 for each that it never ran.
  void requireSameTasks(const Result& result) const {
    for (const Task& task : exercise_.rubric.tasks) {
      const auto tested = [&](const TaskResult& it) {
        return it.id == task.id && !it.tests.empty();
      };
      if (task.manual || result.status != Status::kGraded ||
          std::any_of(result.tasks.begin(), result.tasks.end(), tested))
        continue;
      throw UsageError(cat(result.who.student, " was graded before the exercise had the task ",
                           task.id, ". Grade the whole class again."));
    }
  }

  void keepScore(const Result& old, Result& result) const {
    const double kept = std::max(old.score, old.floor.value_or(0));
    if (kept <= result.score) return;
    result.floor = kept;
    score(exercise_.rubric, result);
  }

  const Exercise& exercise_;
  const Arguments& arguments_;
  Policy policy_;
  std::string policyFolder_;
};

bool isWithin(const fs::path& inner, const fs::path& outer) {
  return (inner / "").string().starts_with((outer / "").string());
}

// Leaves just this shard's students in `uploads`. Returns a hash of the whole class, by which
// `parlor merge` tells that the shards are of one download.
std::string takeShard(std::vector<Upload>& uploads, Shard shard, const Exercise& exercise) {
  std::string students;
  std::vector<Upload> taken;
  for (size_t i = 0; i < uploads.size(); ++i) {
    students += uploads[i].who.student + '\n';
    if (shard.count > 1) students += hashFiles(loadSubmission(uploads[i], exercise).files);
    if (static_cast<int>(i % shard.count) == shard.index - 1)
      taken.push_back(std::move(uploads[i]));
  }
  uploads = std::move(taken);
  return hashText(students);
}

// One submission joins the results that the folder has.
int publishOne(const Exercise& exercise, const Gradebook& book, const Result& result,
               RunRecord record) {
  const std::string& student = result.who.student;
  Results results = {result};
  for (const Result& old : book.before) {
    if (old.who.student != student) results.push_back(old);
  }
  record.classHash = book.folder.record().value_or(RunRecord()).classHash;
  book.publish(results, record);
  const auto own = std::find_if(results.begin(), results.end(),
                                [&](const Result& it) { return it.who.student == student; });
  say(feedbackText(exercise, own != results.end() ? *own : result));
  if (const std::string changes = describeChanges(book.before, results);
      !changes.empty() && !record.classHash.empty())
    say("\n" + changes);
  const auto isStale = [&](const Result& it) {
    return it.status == Status::kGraded && it.exerciseHash != result.exerciseHash;
  };
  if (std::any_of(results.begin(), results.end(), isStale)) {
    say("\nNote: others in this folder were graded with an earlier version of the exercise.");
  }
  if (result.status != Status::kError) return 0;
  say("\nThe grader failed: " + result.reason);
  return 1;
}

void requireEveryShard(const std::map<int, fs::path>& found, int count) {
  Strings missing;
  for (int index = 1; index <= count; ++index) {
    if (!found.contains(index)) missing.push_back(cat(index, '/', count));
  }
  if (missing.empty()) return;
  throw std::runtime_error(cat("Missing or unfinished: shard ", join(missing, ", "),
                               ". Grade with that --shard, then merge again."));
}

}  // namespace

int gradeCommand(const Arguments& arguments) {
  const Exercise exercise = loadExercise(arguments.exercise);
  const fs::path path = userPath(arguments.path);
  const Shard shard = arguments.shard.empty() ? Shard() : parseShard(arguments.shard);
  const std::string suffix =
      shard.count == 1 ? "" : cat("-shard-", shard.index, "-of-", shard.count);
  const fs::path out =
      userPath(arguments.out.empty() ? "grades/" + exercise.rubric.name + suffix : arguments.out);

  const Scratch scratch;
  const TemporaryFolder unpacked(scratch.path());
  const Grouping grouping = arguments.one                             ? Grouping::kOne
                            : arguments.wholeClass || shard.count > 1 ? Grouping::kClass
                                                                      : Grouping::kGuess;
  Download download = findUploads(path, exercise, grouping, unpacked.path());
  std::vector<Upload>& uploads = download.uploads;
  // The grades may be written inside the class's folder; they are not a student.
  std::erase_if(uploads, [&](const Upload& it) {
    return !download.single && it.parts.size() == 1 && isWithin(out, it.parts[0].path);
  });

  const Gradebook book(exercise, out, arguments);
  const std::optional<RunRecord> old = book.folder.record();
  if (old && old->shard != shard) {
    throw UsageError(cat(shown(out), " holds shard ", old->shard.index, '/', old->shard.count,
                         ". Give each shard its own --out."));
  }
  const bool builtIn = contains(builtInExercises(), arguments.exercise);
  const RunRecord record = {builtIn ? arguments.exercise : userPath(arguments.exercise).string(),
                            shard, takeShard(uploads, shard, exercise)};
  if (old && download.single && old->exercise != record.exercise && book.before.size() > 1) {
    throw UsageError(cat("The class in ", shown(out), " was graded with ", old->exercise,
                         ". Name that exercise, or choose another --out."));
  }
  if (shard.count > 1) book.beginShard(record);
  Grader grader(
      exercise,
      {book.folder.cache(), !arguments.noCache, !arguments.noSandbox, {path, out / "students"}});
  Results results(uploads.size());
  inParallel(
      uploads.size(), arguments.jobs,
      [&](size_t i) {
        const Submission submission = loadSubmission(uploads[i], exercise);
        results[i] = grader.grade(submission);
        results[i].who = uploads[i].who;
        book.folder.keepSubmission(results[i].submissionHash, submission.files);
      },
      "Grading");

  for (const std::string& note : download.notes) say("Note: " + note);
  if (download.single) return publishOne(exercise, book, results.at(0), record);
  book.publish(results, record);
  return book.summarise(results);
}

int reportCommand(const Arguments& arguments) {
  const fs::path out = userPath(arguments.path);
  const RunRecord record = *GradeFolder::existing(out).record();
  const Exercise exercise = record.load();
  const Gradebook book(exercise, out, arguments);
  Results results = book.before;
  book.publish(results, record);
  return book.summarise(results);
}

int mergeCommand(const Arguments& arguments) {
  std::map<int, fs::path> shards;
  std::optional<RunRecord> whole;
  for (const std::string& name : arguments.paths) {
    const fs::path path = userPath(name);
    if (!GradeFolder::isFinished(path)) continue;
    const RunRecord record = *GradeFolder(path).record();
    if (record.classHash.empty()) continue;
    if (!whole) whole = record;
    if (record.shard.count != whole->shard.count || record.classHash != whole->classHash) {
      throw UsageError(cat(name, " is a shard of another download, or of another split, than ",
                           shown(shards.begin()->second), "."));
    }
    if (!shards.emplace(record.shard.index, path).second)
      throw UsageError(cat("Shard ", record.shard.index, " is given twice."));
  }
  if (!whole) throw UsageError("None of these folders holds a finished shard.");
  requireEveryShard(shards, whole->shard.count);

  const Exercise exercise = whole->load();
  const fs::path out =
      userPath(arguments.out.empty() ? "grades/" + exercise.rubric.name : arguments.out);
  for (const auto& [index, path] : shards) {
    if (path == out) throw UsageError("--out must not be one of the shards.");
  }
  Arguments withPolicy = arguments;
  if (withPolicy.policy.empty()) withPolicy.policy = whole->policy;
  const Gradebook book(exercise, out, withPolicy);
  Results results;
  for (const auto& [index, path] : shards) {
    const GradeFolder shard(path);
    for (Result& result : shard.results(arguments.jobs)) {
      if (!results.empty() && result.exerciseHash != results[0].exerciseHash) {
        throw UsageError(
            cat(shown(path),
                " was graded with another version of the exercise. Grade every shard again."));
      }
      book.folder.keepSubmission(result.submissionHash, shard.submission(result));
      results.push_back(std::move(result));
    }
  }
  whole->shard = Shard();
  book.publish(results, *whole);
  return book.summarise(results);
}

}  // namespace parlor

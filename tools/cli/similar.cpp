// `parlor similar`.
#include <algorithm>
#include <utility>

#include "tools/cli/commands.h"
#include "tools/course/intake/intake.h"
#include "tools/course/publish/comparison.h"
#include "tools/course/report/report.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/scratch.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

size_t countPrograms(const std::vector<ComparedCode>& works) {
  return std::ranges::count_if(works, [](const ComparedCode& it) { return !it.code.empty(); });
}

// The entries of a folder that hold grades, finished or not. None of them is a student.
Strings gradesWithin(const fs::path& path) {
  Strings found;
  std::error_code notAFolder;
  for (const auto& entry : fs::directory_iterator(path, notAFolder)) {
    if (GradeFolder::holdsOnlyGrades(entry) && !fs::is_empty(entry))
      found.push_back((entry.path() / "").string());
  }
  return found;
}

UsageError notAClass(const fs::path& path) {
  return UsageError(cat(shownPath(path),
                        " is neither a class nor one finished folder of grades. Give the --out "
                        "folder of `parlor grade`, such as grades/EXERCISE."));
}

struct FoundCode {
  std::vector<ComparedCode> works;
  bool isOneProgram = false;
};

// In a download, a class's folder or one program, told apart as `parlor grade` does.
FoundCode findCode(const fs::path& path, const Exercise& exercise, Grouping grouping,
                   const ComparisonOptions& options) {
  if (GradeFolder::holdsOnlyGrades(path)) throw notAClass(path);
  const Strings grades = gradesWithin(path);
  const Scratch scratch;
  const TemporaryFolder unpacked(scratch.path());
  Download download = findUploads(path, exercise, grouping, unpacked.path());
  std::vector<Upload>& uploads = download.uploads;
  std::erase_if(uploads, [&](const Upload& upload) {
    const std::string place = upload.parts.empty() ? "" : (upload.parts[0].path / "").string();
    return std::ranges::any_of(grades,
                               [&](const std::string& it) { return place.starts_with(it); });
  });
  FoundCode found = {std::vector<ComparedCode>(uploads.size()),
                     download.single && uploads.size() == 1};
  inParallel(uploads.size(), options.jobs, [&](size_t i) {
    const Identity& who = uploads[i].who;
    Submission submission = loadSubmission(uploads[i], exercise);
    const std::string problem = submission.unreadable + submission.trouble;
    if (!problem.empty()) say(cat("Note: ", who.student, " was passed over. ", problem));
    found.works[i] = workOf(who, std::move(submission.files), options);
  });
  if (!grades.empty() && countPrograms(found.works) < 2) throw notAClass(path);
  return found;
}

OutsideSet readSet(const std::string& name, const Exercise& exercise,
                   const ComparisonOptions& options) {
  const fs::path path = fs::weakly_canonical(userPath(name));
  OutsideSet set = {printable(shownPath(path)), path};
  if (GradeFolder::isFinished(path)) {
    const GradeFolder folder(path);
    set.works = worksOf(folder, folder.results(options.jobs), options);
  } else {
    FoundCode found = findCode(path, exercise, Grouping::kGuess, options);
    set.works = std::move(found.works);
    if (found.isOneProgram) {  // The label says it all, but the id must still be hidden.
      Identity& who = set.works[0].who;
      who.aliases.push_back(std::exchange(who.student, ""));
    }
  }
  std::erase_if(set.works, [](const ComparedCode& it) { return it.code.empty(); });
  if (set.works.empty()) throw UsageError(set.label + " holds no C or C++ code.");
  return set;
}

std::string describeComparison(size_t programs, const std::vector<OutsideSet>& sets,
                               const fs::path& out) {
  Strings others;
  for (const OutsideSet& set : sets)
    others.push_back(cat(set.label, " (", counted(set.works.size(), "program"), ')'));
  return cat("Compared ", counted(programs, "program"),
             others.empty() ? "" : ", also with " + join(others, ", "), ". The pairs are in ",
             shownPath(out / "similarity.csv"), ", and side by side in ",
             shownPath(out / "similarity.html"), '.');
}

// The folder remembers the sets and --anonymous, and its own page follows them.
void compareGrades(const Arguments& arguments, const Exercise& exercise,
                   std::vector<OutsideSet> sets, const fs::path& out, ComparisonOptions options) {
  const GradeFolder folder(userPath(arguments.path));
  RunRecord record = *folder.record();
  if (record.shard.count > 1 && record.classHash.empty()) throw notAClass(folder.path());
  for (const std::string& name : arguments.forgotten) forgetSet(folder, name);
  for (OutsideSet& set : sets) rememberSet(folder, std::move(set));
  options.anonymous = record.hidesCopiers = arguments.anonymous.value_or(record.hidesCopiers);
  folder.setRecord(record);

  const std::vector<Result> results = folder.results(options.jobs);
  updateComparison(exercise, folder, results, options);
  writeClassReports(exercise, results, folder.path());  // It may have had no page to link to.
  sets = rememberedSets(folder);
  if (std::error_code absent; !fs::equivalent(out, folder.path(), absent))
    writeComparison(exercise, worksOf(folder, results, options), sets, out, options);
  say(describeComparison(std::ranges::count_if(results, isOfOwnUpload), sets, out));
}

}  // namespace

int similarCommand(const Arguments& arguments) {
  const fs::path path = userPath(arguments.path);
  const bool isGraded = GradeFolder::isFinished(path);
  if (!isGraded && !arguments.forgotten.empty())
    throw UsageError("--forget takes a folder of grades. Nothing else remembers --against.");
  fs::path out = isGraded ? path : userPath(".");
  if (!arguments.out.empty()) out = userPath(arguments.out);
  guardComparison(out);

  Exercise exercise;
  if (!arguments.exercise.empty()) {
    exercise = loadExercise(arguments.exercise);
  } else if (isGraded) {
    exercise = GradeFolder(path).record()->load();
  }
  const ComparisonOptions options = {arguments.anonymous.value_or(false), arguments.jobs, say};
  std::vector<OutsideSet> sets;
  for (const std::string& name : arguments.paths) {
    std::error_code absent;
    if (fs::equivalent(userPath(name), path, absent))
      throw UsageError(cat("--against takes other code than that of ", shownPath(path), '.'));
    sets.push_back(readSet(name, exercise, options));
  }
  if (isGraded) {
    compareGrades(arguments, exercise, std::move(sets), out, options);
    return 0;
  }

  // Without an exercise, nothing tells one program's files from a class of single files.
  Grouping grouping =
      arguments.exercise.empty() && !isSource(path.native()) ? Grouping::kClass : Grouping::kGuess;
  if (arguments.one || arguments.wholeClass)
    grouping = arguments.one ? Grouping::kOne : Grouping::kClass;
  std::vector<ComparedCode> works = findCode(path, exercise, grouping, options).works;
  const std::string summary = describeComparison(countPrograms(works), sets, out);
  writeComparison(exercise, std::move(works), std::move(sets), out, options);
  say(summary);
  return 0;
}

}  // namespace parlor

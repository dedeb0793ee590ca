// The commands that write a folder of grades: grade, report, mark and merge.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/course/intake/repository.h"
#include "tools/course/marking/marking.h"
#include "tools/course/publish/shards.h"
#include "tools/course/report/report.h"
#include "tools/course/similarity/copies.h"
#include "tools/engine/process/parallel.h"
#include "tools/formats/exercise_folder.h"
#include "tools/grader/grader.h"

namespace parlor {
namespace {

PublishOptions publishOptions(const Arguments& arguments) {
  return {.policy = arguments.policy.empty() ? fs::path() : userPath(arguments.policy),
          .neverLower = arguments.neverLower,
          .jobs = arguments.jobs};
}

fs::path outFolder(const Arguments& arguments, const Exercise& exercise, Shard shard = {}) {
  const std::string suffix =
      shard.count == 1 ? "" : cat("-shard-", shard.index, "-of-", shard.count);
  return userPath(arguments.out.empty() ? "grades/" + exercise.rubric.name + suffix
                                        : arguments.out);
}

std::vector<Identity> identitiesOf(const std::vector<Upload>& uploads) {
  std::vector<Identity> identities;
  for (const Upload& upload : uploads) identities.push_back(upload.who);
  return identities;
}

bool isWithin(const fs::path& inner, const fs::path& outer) {
  return (inner / "").string().starts_with((outer / "").string());
}

int printClass(const Exercise& exercise, const Published& published, const fs::path& out) {
  if (published.setAside > 0) {
    say(cat("The reports of ", counted(published.setAside, "student"),
            " no longer in the download are now in ", shownPath(out / "earlier"), "."));
  }
  say(classSummary(exercise.rubric, published.results));
  if (!published.changes.empty()) say("\n" + published.changes);
  if (!published.warning.empty()) say("\nWARNING: " + published.warning);
  say(cat("\nThe grades are in ", shownPath(out / "grades.csv"), ", the report in ",
          shownPath(out / "index.html"), "."));
  return std::ranges::count(published.results, Status::kError, &Result::status) > 0 ? 1 : 0;
}

int printOne(const Exercise& exercise, const Published& published, const std::string& student,
             bool joinedAClass) {
  const std::vector<Result>& results = published.results;
  const Result& own = *std::ranges::find(results, student, [](auto& it) { return it.who.student; });
  say(feedbackText(exercise, own));
  if (joinedAClass && !published.changes.empty()) say("\n" + published.changes);
  const auto isStale = [&](const Result& it) {
    return it.status == Status::kGraded && it.exerciseHash != own.exerciseHash;
  };
  if (std::ranges::any_of(results, isStale)) {
    say("\nNote: others in this folder were graded with an earlier version of the exercise.");
  }
  if (own.status != Status::kError) return 0;
  say("\nThe grader failed: " + own.reason);
  return 1;
}

}  // namespace

int gradeCommand(const Arguments& arguments) {
  const Exercise exercise = loadExercise(arguments.exercise);
  const fs::path path = userPath(arguments.path);
  const Shard shard = arguments.shard.empty() ? Shard() : parseShard(arguments.shard);
  const fs::path out = outFolder(arguments, exercise, shard);

  Grouping grouping = arguments.one ? Grouping::kOne : Grouping::kGuess;
  if (arguments.wholeClass || shard.count > 1) grouping = Grouping::kClass;
  const Scratch scratch;
  const TemporaryFolder unpacked(scratch.path());
  Download download = findUploads(path, exercise, grouping, unpacked.path());
  std::vector<Upload>& uploads = download.uploads;
  if (download.single && !arguments.one && !uploads[0].known.unreadable.empty()) {
    throw UsageError(cat(uploads[0].known.unreadable,
                         " If it is a class, download it again. If it is "
                         "one student's upload, add --one."));
  }
  // The grades may be written inside the class's folder; they are not a student.
  std::erase_if(uploads, [&](const Upload& it) {
    return !download.single && it.parts.size() == 1 && isWithin(out, it.parts[0].path);
  });

  const Publisher publisher(exercise, out, publishOptions(arguments));
  say(publisher.policyNote());
  const GradeFolder& folder = publisher.folder();
  const bool builtIn = contains(builtInExercises(), arguments.exercise);
  const RunRecord record = {
      .exercise = builtIn ? arguments.exercise : userPath(arguments.exercise).string(),
      .shard = shard,
      .classHash = takeShard(uploads, shard, exercise)};
  publisher.begin(record, download.single);
  Grader grader(exercise, {.cache = folder.cache(),
                           .useCache = !arguments.noCache,
                           .sandbox = !arguments.noSandbox,
                           .secrets = {path, out / "students"},
                           .tell = say});
  std::vector<HandIn> handIns(uploads.size());
  const CodePrinter printer(exercise);
  const std::vector<long long> deadlines =
      arguments.atDeadline ? deadlinesOf(publisher.policy(), identitiesOf(uploads))
                           : std::vector<long long>();
  const auto gradeUpload = [&](size_t i) {
    std::optional<TemporaryFolder> checkout;
    if (arguments.atDeadline) {
      const auto isInTime = [&](const Moment& time) {
        return publisher.policy().calendar.local(time) / kMinute <= deadlines[i] / kMinute;
      };
      rewindUpload(uploads[i], exercise, isInTime, checkout.emplace(scratch.path()).path());
    }
    const Submission submission = loadSubmission(uploads[i], exercise);
    handIns[i] = {uploads[i].who, grader.grade(submission), printer.printOf(submission.files)};
    if (!submission.unreadable.empty()) handIns[i].held = listUpload(uploads[i]);
    folder.keepSubmission(handIns[i].evidence.submissionHash, submission.files);
  };
  inParallel(uploads.size(), arguments.jobs, gradeUpload, "Grading");

  for (const std::string& note : download.notes) say("Note: " + note);
  if (!download.single)
    return printClass(exercise, publisher.publishClass(std::move(handIns), record), out);
  const Published published = publisher.publishOne(handIns.at(0), record);
  return printOne(exercise, published, handIns[0].who.student, !folder.record()->classHash.empty());
}

int reportCommand(const Arguments& arguments) {
  const fs::path out = userPath(arguments.path);
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  const Publisher publisher(exercise, out, publishOptions(arguments));
  say(publisher.policyNote());
  return printClass(exercise, publisher.publishAgain(), out);
}

int markCommand(const Arguments& arguments) {
  const fs::path out = userPath(arguments.path);
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  const Publisher publisher(exercise, out, publishOptions(arguments));
  say(publisher.policyNote());
  const Published published = publisher.publishAgain();
  if (!published.changes.empty()) say(published.changes);
  const MarkingOptions options = {arguments.markers, arguments.anonymous,
                                  publisher.policyPath() / "marks"};
  say(writeMarkingPages(exercise, published.results, publisher.folder(), options));
  return 0;
}

int mergeCommand(const Arguments& arguments) {
  std::vector<fs::path> folders;
  for (const std::string& name : arguments.paths) folders.push_back(userPath(name));
  const Shards shards = findShards(folders);
  const Exercise exercise = shards.whole.load();
  const fs::path out = outFolder(arguments, exercise);
  PublishOptions options = publishOptions(arguments);
  if (options.policy.empty()) options.policy = shards.whole.policy;
  const Publisher publisher(exercise, out, options);
  say(publisher.policyNote());
  return printClass(exercise, mergeShards(shards, publisher, arguments.jobs), out);
}

}  // namespace parlor

// The commands that write a folder of grades: grade, report, mark and merge.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/course/intake/repository.h"
#include "tools/course/marking/marking.h"
#include "tools/course/policy/course.h"
#include "tools/course/publish/shards.h"
#include "tools/course/report/report.h"
#include "tools/course/similarity/copies.h"
#include "tools/engine/process/parallel.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/output.h"
#include "tools/grader/grader.h"

namespace parlor {
namespace {

PublishOptions publishOptions(const Arguments& arguments) {
  return {.policy = arguments.policy.empty() ? fs::path() : userPath(arguments.policy),
          .neverLower = arguments.neverLower,
          .isRightDownload = arguments.rightDownload,
          .downloadOnly = arguments.downloadOnly,
          .jobs = arguments.jobs,
          .tell = say};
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
  const std::string innerPath = fs::weakly_canonical(inner) / "";
  return innerPath.starts_with((fs::weakly_canonical(outer) / "").string());
}

// As grades/ does. An empty folder is a student who handed in nothing.
bool holdsGrades(const fs::path& folder) {
  if (!GradeFolder::holdsOnlyGrades(folder)) return false;
  const fs::recursive_directory_iterator entries(folder);
  return std::any_of(begin(entries), end(entries), [](auto& it) { return it.is_regular_file(); });
}

// Grades and exports may lie in the class's folder, where they are no student; but not among
// anyone's work.
void keepGradesApart(const fs::path& path, const fs::path& out, Download& download) {
  const auto refuse = [&](const fs::path& work) {
    throw UsageError(cat("The grades would be mixed up with the work in ", shownPath(work),
                         ". Choose another --out."));
  };
  if (isWithin(out, path) && isWithin(path, out)) refuse(path);
  if (isWithin(path, out / "students")) refuse(path);
  if (download.single) return;
  std::erase_if(download.uploads, [&](const Upload& it) {
    if (it.parts.size() != 1) return false;
    const fs::path& place = it.parts[0].path;
    if (hasReceipt(place)) {
      download.notes.push_back(quote(place.filename().string()) +
                               " was not graded: Parlor wrote it.");
      return true;
    }
    if (!isWithin(out, place)) return holdsGrades(place);
    if (!GradeFolder::holdsOnlyGrades(place)) refuse(place);
    return true;
  });
}

int finishClass(const Exercise& exercise, const Publisher& publisher, const Published& published) {
  refreshMarkingPages({exercise, publisher, published.results});
  const fs::path& out = publisher.folder().path();
  if (published.setAside > 0) {
    say(cat("The reports of ", counted(published.setAside, "student"),
            " no longer in the download are now in ", shownPath(out / "earlier"), "."));
  }
  say(classSummary(exercise.rubric, withoutLeavers(published.results)));
  if (!published.changes.empty()) say("\n" + published.changes);
  say(cat("\nThe grades are in ", shownPath(out / "grades.csv"), ", the report in ",
          shownPath(out / "index.html"), "."));
  return std::ranges::count(published.results, Status::kError, &Result::status) > 0 ? 1 : 0;
}

int printOne(const Exercise& exercise, const Published& published, bool joinedAClass) {
  const Result& own = published.results.at(published.own);
  say(feedbackText(exercise, own));
  if (joinedAClass && !published.changes.empty()) say("\n" + published.changes);
  if (joinedAClass) say(describeOpenGrades(published.results, 5));
  if (own.status != Status::kError) return 0;
  say("\nThe grader failed: " + own.reason);
  return 1;
}

Shard shardOf(const Arguments& arguments) {
  return arguments.shard.empty() ? Shard() : parseShard(arguments.shard);
}

using Finish = std::function<int(const Exercise&, const Publisher&, const Published&)>;

int gradeUploads(const Exercise& exercise, const Arguments& arguments,
                 const PublishOptions& options, const Finish& finish) {
  const fs::path path = userPath(arguments.path);
  const Shard shard = shardOf(arguments);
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
  keepGradesApart(path, out, download);

  const Publisher publisher(exercise, out, options);
  const GradeFolder& folder = publisher.folder();
  const bool builtIn = contains(builtInExercises(), arguments.exercise);
  const RunRecord record = {
      .exercise = builtIn ? arguments.exercise : userPath(arguments.exercise).string(),
      .shard = shard,
      .classHash = takeShard(uploads, shard, exercise),
      .atDeadline =
          arguments.atDeadline.value_or(folder.record().value_or(RunRecord()).atDeadline)};
  publisher.begin(record, download.single);
  Paths secrets = publisher.policy().files;
  secrets.insert(secrets.end(), {path, out / "students"});
  if (const auto course = courseAround(out))
    secrets.insert(secrets.end(),
                   {course->folder / "course.yaml", course->grades() / "gradebook.csv"});
  Strings notes;  // Said later, clear of the line of progress.
  Grader grader(exercise, {.cache = folder.cache(),
                           .useCache = !arguments.noCache,
                           .sandbox = !arguments.noSandbox,
                           .secrets = secrets,
                           .tell = [&](std::string_view it) { notes.emplace_back(it); }});
  std::vector<HandIn> handIns(uploads.size());
  const CodePrinter printer(exercise);
  const std::vector<long long> deadlines =
      record.atDeadline ? deadlinesOf(publisher.policy(), identitiesOf(uploads))
                        : std::vector<long long>();
  const auto gradeUpload = [&](size_t i) {
    std::optional<TemporaryFolder> checkout;
    if (record.atDeadline) {
      const auto isInTime = [&](const Moment& time) {
        return publisher.policy().calendar.local(time) / kMinute <= deadlines[i] / kMinute;
      };
      const Sandbox sandbox(arguments.noSandbox ? Isolation() : Isolation::available(),
                            checkout.emplace(scratch.path()).path());
      rewindUpload(uploads[i], exercise, isInTime, sandbox);
    }
    const Submission submission = loadSubmission(uploads[i], exercise);
    handIns[i] = {uploads[i].who, grader.grade(submission), printer.printOf(submission.files)};
    if (!submission.unreadable.empty()) handIns[i].held = listUpload(uploads[i]);
    if (checkout) handIns[i].cutoff = deadlines[i];
    if (download.single && !submission.files.empty())
      handIns[i].added = {"", submission.repairs, submission.review, submission.doubts};
    folder.keepSubmission(handIns[i].evidence.submissionHash, submission.files);
  };
  const auto regrade = [&](HandIn& handIn) {
    const AddedUpload& added = *handIn.added;
    const Files files = folder.submission(resultOf(exercise.rubric, handIn));
    if (files.empty()) return;
    handIn.evidence = grader.grade(
        {.files = files, .repairs = added.repairs, .review = added.review, .doubts = added.doubts});
  };
  inParallel(uploads.size(), arguments.jobs, gradeUpload, "Grading");

  say(join(notes, "\n"));
  for (const std::string& note : download.notes) say("Note: " + note);
  if (!download.single)
    return finish(exercise, publisher, publisher.publishClass(std::move(handIns), record, regrade));
  const Published published = publisher.publishOne(std::move(handIns), record);
  refreshMarkingPages({exercise, publisher, published.results});
  return printOne(exercise, published, !folder.record()->classHash.empty());
}

// The folder's lock is given up before the term's is taken, since a course takes them the other way
// round.
int publishStored(const Arguments& arguments, const Finish& finish) {
  const fs::path out = userPath(arguments.path);
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  int status = 0;
  {
    const Publisher publisher(exercise, out, publishOptions(arguments));
    status = finish(exercise, publisher, publisher.publishAgain());
  }
  refreshTermAround(out, arguments);
  return status;
}

}  // namespace

int gradeCommand(const Arguments& arguments) {
  const Exercise exercise = loadExercise(arguments.exercise);
  const int status = gradeUploads(exercise, arguments, publishOptions(arguments), finishClass);
  refreshTermAround(outFolder(arguments, exercise, shardOf(arguments)), arguments);
  return status;
}

void gradeForCourse(const Arguments& arguments, const PublishOptions& options) {
  gradeUploads(
      loadExercise(arguments.exercise), arguments, options,
      [](const Exercise& exercise, const Publisher& publisher, const Published& published) {
        refreshMarkingPages({exercise, publisher, published.results});
        return 0;
      });
}

int reportCommand(const Arguments& arguments) { return publishStored(arguments, finishClass); }

int markCommand(const Arguments& arguments) {
  return publishStored(arguments, [&](const Exercise& exercise, const Publisher& publisher,
                                      const Published& published) {
    say(published.changes);
    say(writeMarkingPages({exercise, publisher, published.results},
                          {arguments.markers, arguments.anonymous}));
    writeClassReports(exercise, published.results,
                      publisher.folder().path());  // It links to the pages.
    return 0;
  });
}

int mergeCommand(const Arguments& arguments) {
  std::vector<fs::path> folders;
  for (const std::string& name : arguments.paths) folders.push_back(userPath(name));
  const Shards shards = findShards(folders);
  const Exercise exercise = shards.whole.load();
  const fs::path out = outFolder(arguments, exercise);
  PublishOptions options = publishOptions(arguments);
  options.otherPolicy = shards.whole.policy;
  const Publisher publisher(exercise, out, options);
  return finishClass(exercise, publisher, mergeShards(shards, publisher, arguments.jobs));
}

}  // namespace parlor

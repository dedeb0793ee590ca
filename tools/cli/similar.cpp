// `parlor similar`.
#include <algorithm>

#include "tools/cli/commands.h"
#include "tools/course/intake/intake.h"
#include "tools/course/publish/grade_folder.h"
#include "tools/course/report/page.h"
#include "tools/course/report/report.h"
#include "tools/course/similarity/pages.h"
#include "tools/engine/process/parallel.h"
#include "tools/engine/process/scratch.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

Candidate workOf(const Identity& who, Files files) {
  Strings passedOver;
  Candidate work = {who, codeToCompare(std::move(files), passedOver)};
  for (const std::string& name : passedOver)
    say(cat("Note: ", name, " of ", who.student, " is huge or generated, and was passed over."));
  return work;
}

std::map<std::string, std::string> wrongOutputsOf(const Result& result) {
  std::map<std::string, std::string> outputs;
  for (const TaskResult& task : result.tasks) {
    const auto failed = std::ranges::find_if(task.tests, &TestResult::isFailure);
    if (failed == task.tests.end() || !failed->findings.empty() ||
        contains(result.notAttempted, task.id))
      continue;
    outputs[cat(task.id, ": ", sentenceFromName(failed->name))] =
        excerptOfEnds(failed->message, 2000);
  }
  return outputs;
}

std::vector<Candidate> worksIn(const fs::path& path, const Exercise& exercise, int jobs) {
  std::vector<Candidate> works;
  if (GradeFolder::isFinished(path)) {
    const GradeFolder folder(path);
    for (const Result& result : folder.results(jobs)) {
      if (!isOfOwnUpload(result)) continue;
      Candidate& work = works.emplace_back(workOf(result.who, folder.submission(result)));
      work.group = result.group;
      work.wrongOutputs = wrongOutputsOf(result);
    }
    return works;
  }
  const Scratch scratch;
  const TemporaryFolder unpacked(scratch.path());
  const Grouping grouping = isSource(path.native()) ? Grouping::kOne : Grouping::kClass;
  const std::vector<Upload> uploads =
      findUploads(path, exercise, grouping, unpacked.path()).uploads;
  works.resize(uploads.size());
  inParallel(uploads.size(), jobs, [&](size_t i) {
    const Identity& who = uploads[i].who;
    Submission submission = loadSubmission(uploads[i], exercise);
    const std::string problem = submission.unreadable + submission.trouble;
    if (!problem.empty()) say(cat("Note: ", who.student, " was passed over. ", problem));
    works[i] = workOf(who, std::move(submission.files));
  });
  return works;
}

}  // namespace

int similarCommand(const Arguments& arguments) {
  const fs::path path = userPath(arguments.path);
  const bool isGraded = GradeFolder::isFinished(path);
  Exercise exercise;
  if (!arguments.exercise.empty()) {
    exercise = loadExercise(arguments.exercise);
  } else if (isGraded) {
    exercise = GradeFolder(path).record()->load();
  }
  std::vector<Candidate> works = worksIn(path, exercise, arguments.jobs);
  for (const std::string& other : arguments.paths) {
    for (Candidate& work : worksIn(userPath(other), exercise, arguments.jobs)) {
      work.who.student.insert(0, userPath(other).filename().string() + '/');
      work.isOutside = true;
      works.push_back(std::move(work));
    }
  }
  const Ranking ranking(std::move(works), workOf({"the starter"}, exercise.starter).code,
                        arguments.jobs);

  fs::path out = isGraded ? path : userPath(".");
  if (!arguments.out.empty()) out = userPath(arguments.out);
  replaceOwnFile(out / "similarity.csv", similarityCsv(ranking), "first,second,score");
  replaceOwnFile(out / "similarity.html", similarityHtml(ranking, arguments.anonymous),
                 kPageSignature);
  if (isGraded && out == path) {  // The class's page now has something to link to.
    const GradeFolder folder(path);
    writeClassReports(exercise, folder.results(arguments.jobs), path);
  }
  say(cat("Compared ", counted(ranking.works().size(), "program"), ". The pairs are in ",
          shownPath(out / "similarity.csv"), ", and side by side in ",
          shownPath(out / "similarity.html"), '.'));
  return 0;
}

}  // namespace parlor

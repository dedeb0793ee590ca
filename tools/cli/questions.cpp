// `parlor questions`.
#include "tools/course/marking/questions.h"

#include "tools/cli/commands.h"
#include "tools/course/marking/marking.h"
#include "tools/engine/process/parallel.h"
#include "tools/grader/grader.h"

namespace parlor {
namespace {

std::string describeShortfalls(const std::vector<StudentsQuestions>& all) {
  std::map<std::string, Strings> byNote;
  for (const auto& [result, questions] : all) {
    if (!questions.note.empty()) byNote[questions.note].push_back(result->who.student);
  }
  std::string text;
  for (const auto& [note, students] : byNote)
    text += cat("  ", someOf(students, 20), ": ", note, '\n');
  return text;
}

}  // namespace

int questionsCommand(const Arguments& arguments) {
  const fs::path out = userPath(arguments.path);
  const Exercise exercise = GradeFolder::existing(out).record()->load();
  const Publisher publisher(exercise, out, {.jobs = arguments.jobs, .tell = say});
  const GradeFolder& folder = publisher.folder();
  const Published published = publisher.publishAgain();
  say(published.changes);

  std::vector<StudentsQuestions> all;
  for (const Result* result :
       whomToAsk(folder, published.results, arguments.sample, arguments.round))
    all.push_back({result});
  Paths secrets = publisher.policy().files;
  secrets.insert(secrets.end(), {out / "students", out / "questions.json"});
  Grader grader(exercise, {.cache = folder.cache(),
                           .sandbox = !arguments.noSandbox,
                           .marksOnly = true,
                           .secrets = secrets});
  grader.proveSandbox();
  const auto ask = [&](size_t i) {
    Submission submission = {folder.submissionIfKept(*all[i].result)};
    all[i].questions = all[i].result->status == Status::kGraded
                           ? grader.questionsOn(filesToGrade(exercise, submission), arguments.round)
                           : Questions{.note = "The upload was not graded."};
  };
  inParallel(all.size(), arguments.jobs, ask, "Making questions");
  writeQuestions(exercise, folder, all, arguments.round);
  refreshMarkingPages({exercise, publisher, published.results});

  const std::string shortfalls = describeShortfalls(all);
  say(cat("Made questions for ", counted(all.size(), "student"),
          shortfalls.empty() ? "." : ". These have fewer than five:\n", shortfalls));
  say(cat("Print ", shownPath(out / "questions.html"), "; its key is ",
          shownPath(out / "questions_key.html"), ". The pages of `parlor mark ", shownPath(out),
          "` show them beside the code."));
  return 0;
}

}  // namespace parlor

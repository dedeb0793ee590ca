#include "tools/course/report/feedback.h"

#include <algorithm>
#include <functional>

#include "tools/course/report/total.h"
#include "tools/formats/exercise_folder.h"

namespace parlor {
namespace {

// The title of the task under which each message has been shown.
using ShownMessages = std::map<std::string, std::string>;

std::string withoutTrailingSpaces(const std::string& text) {
  return printable(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
}

ShownFailure showFailure(const TestResult& test, bool inFull) {
  ShownFailure shown = {printable(sentenceFromName(test.name))};
  if (!test.verdict.empty() && test.verdict != "failed") {
    shown.name += cat(" (", printable(test.verdict), ")");
  }
  if (!inFull) return shown;
  shown.message = withoutTrailingSpaces(test.message);
  for (const Finding& it : test.findings) {
    // Remarks on one line share a copy of it.
    if (!shown.findings.empty() && placeOf(shown.findings.back()) == placeOf(it))
      shown.findings.back().code.clear();
    shown.findings.push_back(
        {printable(it.file), it.line, printable(it.message), withoutTrailingSpaces(it.code)});
  }
  return shown;
}

void showTests(const std::function<Show(const TestResult&)>& showOf, const TaskResult& task,
               ShownMessages& messages, ShownTask& shown) {
  std::map<std::string, size_t> repeats;  // By the title of the task that shows the message.
  bool isFirst = true;
  for (const GradedTest& test : task.tests) {
    const Show show = showOf(test);
    if (show == Show::kScore || test.voided) continue;
    const std::string name = printable(sentenceFromName(test.name));
    if (!test.isJudged()) {
      const std::string why =
          show >= Show::kFirst ? test.message.substr(0, test.message.find('\n')) : "";
      shown.notes.push_back(trim(cat("Not judged: ", name, ". ", printable(why))));
    } else if (!test.isFailure()) {
      if (!test.decisive) shown.passed.push_back(name);  // A rule that is kept is no test.
    } else {
      // A broken rule costs the whole task, so it is explained even after another failure.
      const bool inFull =
          show == Show::kAll || (show == Show::kFirst && (isFirst || test.decisive));
      const bool onlyMessage = test.findings.empty() && !test.message.empty();
      if (onlyMessage && messages.contains(test.message)) {
        ++repeats[messages.at(test.message)];
      } else {
        shown.failures.push_back(showFailure(test, inFull));
        if (inFull && onlyMessage) messages[test.message] = shown.title;
      }
      if (show >= Show::kFirst) isFirst = false;
    }
  }
  for (const auto& [title, count] : repeats) {
    const bool here = title == shown.title;
    shown.notes.push_back(cat(counted(count, here ? "more test" : "test"), " failed ",
                              here ? "in the same way" : "for the reason under \"" + title + '"',
                              "."));
  }
}

void explainTask(const Rubric& rubric, const Task& rule, const TaskResult& task,
                 const std::string& page, ShownMessages& messages, ShownTask& shown) {
  if (task.mark && !task.tests.empty())
    shown.notes.emplace_back("A person gave these points, not the tests.");
  if (!task.note.empty()) shown.notes.push_back(printable(task.note));
  if (!isMarked(task)) return;

  showTests([&](const TestResult& it) { return rubric.showOf(rule, it.name); }, task, messages,
            shown);
  if (shown.state == ShownTask::State::kFull) return;
  if (!rule.partial && !task.mark && !shown.passed.empty() && task.note.empty()) {
    shown.notes.push_back("This task gives its points only when all of its tests pass.");
  }
  if (!rule.hint.empty()) shown.notes.push_back("Hint: " + printable(rule.hint));
  if (!page.empty()) shown.notes.push_back(cat("The rule is in ", page, ", under ", task.id, "."));
}

std::string noticeFor(const Result& result) {
  switch (result.status) {
    case Status::kGraded:
      return "";
    case Status::kUnreadable:
      return "Nothing in your upload could be graded. The reason: " + printable(result.reason);
    case Status::kMissing:
      return "We found no upload from you. If you handed in your work, tell your instructor.";
    case Status::kError:
      break;
  }
  return "The grading program had a problem, so you have no score yet. This is not your fault. "
         "Your instructor can grade your work again.";
}

// A compile error is shown wherever it turns up.
bool isNotAttempted(const Result& result, const TaskResult& task) {
  return contains(result.notAttempted, task.id) && !task.mark && task.score == 0 &&
         !hasBuildError(task);
}

// Nothing else matters until the code compiles, so this goes to the top.
void addBuildError(const Rubric& rubric, const Result& result, ShownMessages& messages,
                   Feedback& feedback) {
  bool earnsSomething = false;
  bool hasError = false;
  for (const TaskResult& task : result.tasks) {
    const Task* rule = rubric.findTask(task.id);
    if (rule == nullptr) continue;
    earnsSomething |= task.score > 0 && !task.mark;
    hasError |= hasBuildError(task);
    for (const GradedTest& test : task.tests) {
      if (feedback.buildError.empty() && failsToCompile(test) &&
          rubric.showOf(*rule, test.name) >= Show::kFirst)
        feedback.buildError = test.message;
    }
  }
  if (!hasError) return;
  feedback.buildNotice = cat(earnsSomething ? "Some of your" : "Your", " code does not compile");
  if (!feedback.buildError.empty()) messages[feedback.buildError] = feedback.buildNotice;
  feedback.buildError = withoutTrailingSpaces(feedback.buildError);
}

void sayWhatWasRemoved(const Rubric& rubric, const Task& rule, const TaskResult& task,
                       ShownTask& shown) {
  const size_t count = std::ranges::count(task.tests, true, &GradedTest::voided);
  if (count == 0 || task.mark) return;
  const std::string& name = std::ranges::find(task.tests, true, &GradedTest::voided)->name;
  const bool isNamed = count == 1 && rubric.showOf(rule, name) != Show::kScore;
  shown.notes.push_back(cat("This task is scored without ", counted(count, "test"),
                            " that your instructor removed for everyone",
                            isNamed ? ": " + printable(sentenceFromName(name)) : "", "."));
}

bool hidesInputs(const Task& task) { return task.show < Show::kFirst; }

// For where runs shared files: anything that a program or a compiler printed may then hold the
// input of another test. Findings are about the student's own lines.
Result withoutOutput(Result result) {
  result.warnings.clear();
  result.remarks.clear();
  for (TaskResult& task : result.tasks) {
    for (GradedTest& test : task.tests) {
      if (test.findings.empty()) test.message.clear();
    }
  }
  return result;
}

void sayWhyNoOutput(Feedback& feedback) {
  for (ShownTask& task : feedback.tasks) {
    if (task.failures.empty()) continue;
    task.notes.emplace_back(
        "We cannot show what your program printed, because some tests are secret. Run it on your "
        "computer to see that.");
    return;
  }
}

void addTasks(const Exercise& exercise, const Result& result, Feedback& feedback) {
  std::string page = cat("docs/", exercise.rubric.name, ".md");
  if (isLesson(exercise)) {
    page = cat("docs/lessons/", exercise.rubric.name, ".md");
  } else if (!fs::exists(exercise.folder / page)) {
    page.clear();
  }
  ShownMessages messages;
  addBuildError(exercise.rubric, result, messages, feedback);
  bool hasAFailure = !feedback.buildNotice.empty();
  for (const TaskResult& task : result.tasks) {
    const Task* rule = exercise.rubric.findTask(task.id);
    if (rule == nullptr || (result.status != Status::kGraded && !task.mark)) continue;
    ShownTask shown = {task.id,       printable(task.title), task.score,
                       task.maxScore, task.extraCredit,      stateOf(task)};
    shown.attempted = !isNotAttempted(result, task);
    const bool isAStep = std::ranges::count(feedback.steps, task.id, &ShownStep::task) > 0;
    if (shown.attempted || isAStep || (!hasAFailure && !task.extraCredit))
      explainTask(exercise.rubric, *rule, task, page, messages, shown);
    // Beside remarks on the student's own lines, "not started" would read as a mistake.
    for (const ShownFailure& failure : shown.failures) shown.attempted |= !failure.findings.empty();
    if (isAStep && shown.failures.empty() && shown.notes.empty())
      shown.notes.emplace_back("The tests of this task are secret. Read the task again.");
    sayWhatWasRemoved(exercise.rubric, *rule, task, shown);
    hasAFailure |= !shown.failures.empty();
    feedback.tasks.push_back(std::move(shown));
  }
  if (hasAFailure) feedback.warnings = result.warnings;
}

void addNextSteps(const Rubric& rubric, const Result& result, Feedback& feedback) {
  const NextSteps next = nextSteps(rubric, result);
  if (next.steps.empty()) return;
  feedback.goal = "What to try next:";
  if (!next.letter.empty()) {
    feedback.goal = cat("Grade ", printable(next.letter), " is ", pointsText(next.gap),
                        " away. To get it, finish this:");
  }
  for (const NextSteps::Step& step : next.steps) {
    std::string gain = step.gain > 0 ? "+" + pointsText(step.gain) : "other tasks need it";
    if (step.unlocks) gain += ", with the tasks that need it";
    feedback.steps.push_back(
        {step.task->id, cat(printable(step.task->title), " (", step.task->id, "): ", gain)});
  }
}

}  // namespace

std::string placeOf(const Finding& finding) {
  return finding.line > 0 ? cat(finding.file, ":", finding.line) : finding.file;
}

bool isComplete(const TaskResult& task) {
  if (task.maxScore > 0 || task.mark) return task.score >= task.maxScore;
  return !task.tests.empty() && std::none_of(task.tests.begin(), task.tests.end(), isFailure);
}

ShownTask::State stateOf(const TaskResult& task) {
  using State = ShownTask::State;
  if (!isMarked(task)) return State::kUnmarked;
  if (isComplete(task)) return State::kFull;
  if (task.score > 0) return State::kPart;
  return task.extraCredit ? State::kOptional : State::kNone;
}

Feedback feedbackFor(const Exercise& exercise, const Result& result) {
  const Rubric& rubric = exercise.rubric;
  Feedback feedback = {printable(rubric.title), displayName(result.who), noticeFor(result)};
  if (result.isExcused) {
    feedback.notice = cat("You are excused from this assignment, so it does not count. ",
                          printable(result.adjustments.at(0).reason));
  }
  if (result.status == Status::kError || result.isExcused) return feedback;
  feedback.score = result.score;
  feedback.maxScore = result.maxScore;
  feedback.isOpen = !result.open.empty();
  Strings notices = {feedback.notice};
  if (!result.handedInBy.empty()) {
    notices.push_back(cat("This is the result of your group's work, handed in by ",
                          result.handedInBy,
                          ". If you did not work together, tell your instructor."));
  }
  if (feedback.isOpen) {
    notices.emplace_back("This score is not final. Your instructor still has to check something.");
  } else {
    feedback.grade = printable(result.grade);
  }
  feedback.notice = trim(join(notices, " "));
  feedback.total = stepsOfTotal(result, CommentPoints::kSummed);
  feedback.comments = commentsOn(result);
  for (const std::string& repair : result.repairs) feedback.repairs.push_back(printable(repair));

  const bool withholds = result.sharedFiles && std::ranges::any_of(rubric.tasks, hidesInputs);
  const Result shown = withholds ? withoutOutput(result) : result;
  if (result.status == Status::kGraded) addNextSteps(rubric, result, feedback);
  addTasks(exercise, shown, feedback);
  if (withholds) sayWhyNoOutput(feedback);
  feedback.remarks = shown.remarks;
  return feedback;
}

Feedback groupFeedbackFor(const Exercise& exercise, const Result& result) {
  Result shared = result;
  shared.givenTotal = 0;  // So that no steps are worked out for the tasks that are left.
  std::erase_if(shared.tasks, [](const TaskResult& it) { return it.manual || it.mark; });
  const Feedback own = feedbackFor(exercise, shared);
  return {.title = own.title,
          .student = "your group",
          .notice = trim(noticeFor(result) + " The members of your group have different scores. "
                                             "Yours is in the gradebook."),
          .buildNotice = own.buildNotice,
          .buildError = own.buildError,
          .repairs = own.repairs,
          .warnings = own.warnings,
          .remarks = own.remarks,
          .tasks = own.tasks};
}

Feedback visibleFeedbackFor(const Exercise& exercise, const Result& result) {
  Feedback feedback = {printable(exercise.rubric.title), displayName(result.who),
                       noticeFor(result)};
  for (const std::string& repair : result.repairs) feedback.repairs.push_back(printable(repair));
  ShownMessages messages;
  // Here every test that is not visible is secret.
  Result all = result.sharedFiles ? withoutOutput(result) : result;
  for (TaskResult& task : all.tasks) {
    std::erase_if(task.tests, [](const GradedTest& test) { return !test.visible; });
    if (task.tests.empty()) continue;
    ShownTask shown = {task.id, printable(task.title)};
    if (std::ranges::none_of(task.tests, isFailure)) shown.state = ShownTask::State::kFull;
    showTests([](const TestResult&) { return Show::kFirst; }, task, messages, shown);
    feedback.tasks.push_back(shown);
  }
  if (result.sharedFiles) sayWhyNoOutput(feedback);
  return feedback;
}

}  // namespace parlor

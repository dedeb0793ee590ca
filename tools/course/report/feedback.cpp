#include "tools/course/report/feedback.h"

#include <algorithm>

#include "tools/course/report/next_steps.h"

namespace parlor {
namespace {

// The title of the task under which each message has been shown.
using ShownMessages = std::map<std::string, std::string>;

std::string points(double number) { return cat(number, number == 1 ? " point" : " points"); }

std::string withoutTrailingBlanks(const std::string& text) {
  return printable(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
}

ShownTask::State stateOf(const TaskResult& task) {
  using State = ShownTask::State;
  if (!isMarked(task)) return State::kUnmarked;
  if (isComplete(task)) return State::kFull;
  if (task.score > 0) return State::kPart;
  return task.extraCredit ? State::kOptional : State::kNone;
}

ShownFailure showFailure(const TestResult& test, bool inFull) {
  ShownFailure shown = {printable(sentenceFromName(test.name))};
  if (!test.verdict.empty() && test.verdict != "failed") {
    shown.name += cat(" (", printable(test.verdict), ")");
  }
  if (!inFull) return shown;
  shown.message = withoutTrailingBlanks(test.message);
  for (const Finding& it : test.findings) {
    // Remarks on one line share a copy of it.
    if (!shown.findings.empty() && placeOf(shown.findings.back()) == placeOf(it))
      shown.findings.back().code.clear();
    shown.findings.push_back(
        {printable(it.file), it.line, printable(it.message), withoutTrailingBlanks(it.code)});
  }
  return shown;
}

void showTests(Show show, const TaskResult& task, ShownMessages& messages, ShownTask& shown) {
  std::map<std::string, size_t> repeats;  // By the title of the task that shows the message.
  bool inFull = show >= Show::kFirst;
  for (const GradedTest& test : task.tests) {
    if (!test.isJudged() && !test.voided) {
      const std::string why =
          show >= Show::kFirst ? test.message.substr(0, test.message.find('\n')) : "";
      shown.notes.push_back(
          trim(printable(cat("Not judged: ", sentenceFromName(test.name), ". ", why))));
      continue;
    }
    if (!isFailure(test)) {
      const std::string name = printable(sentenceFromName(test.name));
      if (test.voided) {
        shown.notes.push_back(
            cat("The course withdrew the test \"", name, "\", so it counts for nobody."));
      } else {
        shown.passed.push_back(name);
      }
      continue;
    }
    const bool onlyMessage = test.findings.empty() && !test.message.empty();
    if (const auto earlier = messages.find(test.message);
        onlyMessage && earlier != messages.end()) {
      ++repeats[earlier->second];
    } else {
      shown.failures.push_back(showFailure(test, inFull));
      if (inFull && onlyMessage) messages[test.message] = shown.title;
    }
    inFull = show == Show::kAll;
  }
  for (const auto& [title, count] : repeats) {
    const bool here = title == shown.title;
    shown.notes.push_back(cat(counted(count, here ? "more test" : "test"), " failed ",
                              here ? "in the same way" : "for the reason under \"" + title + '"',
                              "."));
  }
}

ShownTask showTask(const Task& rule, const TaskResult& task, const std::string& page,
                   ShownMessages& messages) {
  ShownTask shown = {task.id,       printable(task.title), task.score,
                     task.maxScore, task.extraCredit,      stateOf(task)};
  if (task.mark && !task.tests.empty())
    shown.notes.emplace_back("A person gave this mark, in place of what the tests gave.");
  if (!task.note.empty()) shown.notes.push_back(printable(task.note));
  if (!isMarked(task)) return shown;

  if (rule.show != Show::kScore) showTests(rule.show, task, messages, shown);
  if (shown.state == ShownTask::State::kFull) return shown;
  if (!rule.partial && !task.mark && !shown.passed.empty() && task.note.empty()) {
    shown.notes.push_back("This task gives its points only when all of its tests pass.");
  }
  if (!rule.hint.empty()) shown.notes.push_back("Hint: " + printable(rule.hint));
  if (!page.empty()) shown.notes.push_back(cat("The rule is in ", page, ", under ", task.id, "."));
  return shown;
}

std::string noticeFor(const Result& result) {
  switch (result.status) {
    case Status::kGraded:
      return "";
    case Status::kUnreadable:
      return "Nothing in your upload could be graded. The reason: " + printable(result.reason);
    case Status::kMissing:
      return "No upload of yours was found. If you handed one in, tell your instructor.";
    case Status::kError:
      break;
  }
  return "The grader itself went wrong, so you have no score yet. This is not your fault and "
         "says nothing about your work. Your instructor can grade it again.";
}

std::string signedPoints(double number) { return cat(number >= 0 ? "+" : "", points(number)); }

// A compile error is shown wherever it turns up.
bool isNotAttempted(const Result& result, const TaskResult& task) {
  return contains(result.notAttempted, task.id) && !task.mark && task.score == 0 &&
         std::ranges::count(task.tests, kDoesNotCompile, &TestResult::verdict) == 0;
}

void addTasks(const Exercise& exercise, const Result& result, Feedback& feedback) {
  std::string page = cat("docs/", exercise.rubric.name, ".md");
  if (!fs::exists(exercise.folder / page)) page.clear();
  ShownMessages messages;
  bool hasAFailure = false;
  for (const TaskResult& task : result.tasks) {
    const Task* rule = exercise.rubric.findTask(task.id);
    if (rule == nullptr || (result.status != Status::kGraded && !task.mark)) continue;
    const bool attempted = !isNotAttempted(result, task);
    ShownTask shown = {task.id,       printable(task.title), task.score,
                       task.maxScore, task.extraCredit,      stateOf(task)};
    if (attempted || (!hasAFailure && !task.extraCredit))
      shown = showTask(*rule, task, page, messages);
    shown.attempted = attempted;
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
    feedback.goal = cat("Grade ", printable(next.letter), " is ", points(next.gap),
                        " away. Finishing this gets you there:");
  }
  for (const NextSteps::Step& step : next.steps) {
    std::string gain = step.gain > 0 ? "+" + points(step.gain) : "other tasks need it";
    if (step.unlocks) gain += ", counting the tasks that wait for it";
    feedback.steps.push_back(cat(printable(step.task->title), " (", step.task->id, "): ", gain));
  }
}

}  // namespace

std::string placeOf(const Finding& finding) {
  return finding.line > 0 ? cat(finding.file, ":", finding.line) : finding.file;
}

Strings stepsOfTotal(const Result& result) {
  Strings lines;
  double tested = 0;
  for (const TaskResult& task : result.tasks) {
    const std::string title = printable(task.title);
    const size_t voided = std::ranges::count(task.tests, true, &GradedTest::voided);
    if (task.mark && task.maxScore > 0) {
      lines.push_back(cat(signedPoints(*task.mark), " for ", title, ", marked by a person",
                          task.manual ? "" : " in place of its tests"));
    } else if (voided > 0) {
      lines.push_back(
          cat(title, " is scored without ", counted(voided, "test"), " that the course withdrew"));
    }
    tested += task.mark ? 0 : task.score;
  }
  for (const Adjustment& it : result.adjustments)
    lines.push_back(cat(signedPoints(it.points), ": ", printable(it.reason)));
  if (result.floor == result.score) {
    lines.push_back(cat("Grading again never lowers a score, so the earlier ", points(result.score),
                        " are kept."));
  }
  if (lines.empty()) return {};
  lines.insert(lines.begin(), points(tested) + " from the tests");
  lines.push_back("In all: " + points(result.score));
  return lines;
}

bool isComplete(const TaskResult& task) {
  if (task.maxScore > 0 || task.mark) return task.score >= task.maxScore;
  return !task.tests.empty() && std::none_of(task.tests.begin(), task.tests.end(), isFailure);
}

Feedback feedbackFor(const Exercise& exercise, const Result& result) {
  const Rubric& rubric = exercise.rubric;
  Feedback feedback = {printable(rubric.title), displayName(result.who), noticeFor(result)};
  if (result.status == Status::kError) return feedback;
  feedback.score = result.score;
  feedback.maxScore = result.maxScore;
  feedback.grade = printable(result.grade);
  feedback.total = stepsOfTotal(result);
  for (const Comment& it : result.comments) {
    if (isCurrent(it, result))
      feedback.comments.push_back(
          {printable(it.file), it.line, printable(it.text), printable(it.code)});
  }
  for (const std::string& repair : result.repairs) feedback.repairs.push_back(printable(repair));

  addTasks(exercise, result, feedback);
  feedback.remarks = result.remarks;
  if (result.status == Status::kGraded) addNextSteps(rubric, result, feedback);
  return feedback;
}

Feedback visibleFeedbackFor(const Exercise& exercise, const Result& result) {
  Feedback feedback = {printable(exercise.rubric.title), displayName(result.who),
                       noticeFor(result)};
  for (const std::string& repair : result.repairs) feedback.repairs.push_back(printable(repair));
  ShownMessages messages;
  for (TaskResult task : result.tasks) {
    std::erase_if(task.tests, [](const GradedTest& test) { return !test.visible; });
    if (task.tests.empty()) continue;
    ShownTask shown = {task.id, printable(task.title)};
    if (std::ranges::none_of(task.tests, isFailure)) shown.state = ShownTask::State::kFull;
    showTests(Show::kFirst, task, messages, shown);
    feedback.tasks.push_back(shown);
  }
  return feedback;
}

}  // namespace parlor

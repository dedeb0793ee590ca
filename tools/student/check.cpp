#include <algorithm>
#include <cctype>
#include <iostream>

#include "tools/engine/explain/explain.h"
#include "tools/engine/process/process.h"
#include "tools/student/commands.h"
#include "tools/student/hints.h"
#include "tools/student/screen.h"
#include "tools/student/watch.h"

namespace parlor {
namespace {

constexpr std::string_view kUsage = R"(

  TASK     Show this task's failure, in place of the first one.
  --watch  Check again whenever you save a file.
  --reset  Start again from the starter. Your files are kept, as NAME.old.
  --hint   Give the next hint for TASK, or for the first task that fails.
  --json   Print only a results.json. A task that is not checked here has the score null.
)";

constexpr size_t kMostWarnings = 3;
constexpr size_t kWatchRows = 21;  // Of 24, which leaves room for the prompt.
constexpr size_t kStepRows = 18;   // And for a course's heading.

struct Options {
  bool watch = false;
  bool hint = false;
  bool json = false;
  bool reset = false;
  bool brief = false;  // A course is watching.
  std::string task;
};

// One look at the student's work.
struct Round {
  std::string screen;
  bool passed = false;
  bool isFinished = false;   // The student has done all that a course asks for.
  std::string reference;     // To be shown then.
  bool builds = true;        // If not, the compiler's error is the hint.
  std::optional<Task> next;  // The task that a hint would be about.
};

std::string squeezed(const std::string& text) {
  std::string letters = lowerCase(text);
  std::erase_if(letters, [](unsigned char c) { return std::isalnum(c) == 0; });
  return letters;
}

// The task with this id, or the only one whose title begins so, as in "stage 1". Else "".
std::string taskCalled(const Rubric& rubric, const std::string& words) {
  Strings byTitle;
  for (const Task& task : rubric.tasks) {
    if (squeezed(task.id) == squeezed(words)) return task.id;
    if (squeezed(task.title).starts_with(squeezed(words))) byTitle.push_back(task.id);
  }
  return byTitle.size() == 1 ? byTitle[0] : "";
}

Options parseOptions(const Rubric& rubric, Strings arguments) {
  Options options = {.watch = std::erase(arguments, "--watch") > 0,
                     .hint = std::erase(arguments, "--hint") > 0,
                     .json = std::erase(arguments, "--json") > 0,
                     .reset = std::erase(arguments, "--reset") > 0,
                     .brief = std::erase(arguments, "--brief") > 0};
  if (options.reset) std::erase(arguments, rubric.name);
  if (arguments.empty()) return options;
  const std::string words = join(arguments, " ");
  options.task = taskCalled(rubric, words);
  if (!options.task.empty()) return options;
  Strings known = {"--watch", "--hint", "--json", "--reset"};
  append(known, rubric.taskIds());
  throw UsageError(cat(quote(words), " is not a task or an option.", didYouMean(words, known), '\n',
                       wrap("The tasks are: " + join(rubric.taskIds(), ", "))));
}

std::string formatWarnings(const CheckResult& result) {
  std::string text;
  for (const std::string& remark : result.work.remarks) text += formatWarning(remark);
  const Strings& warnings = result.evidence.warnings;
  for (size_t i = 0; i < std::min(warnings.size(), kMostWarnings); ++i) {
    text += cat(paint(Colour::kYellow, "Warning:"), ' ', warnings[i], '\n');
  }
  for (const std::string& remark : result.evidence.remarks)
    text += cat(paint(Colour::kYellow, "Also:"), ' ', remark, '\n');
  return text.empty() ? "" : text + '\n';
}

std::string formatLegend(const CheckResult& result) {
  const bool unseenStyle = std::ranges::any_of(result.rubric().tasks, [&](const Task& task) {
    return !task.source.empty() && !result.evidence.tests.contains(task.id);
  });
  return unseenStyle
             ? paint(Colour::kFaint, "To check your style here too, see docs/students.md.") + '\n'
             : "";
}

// The chosen task, or the first that fails, or the first that only grading checks; else null.
const TaskResult* nextTask(const Grade& grade, const std::string& chosen) {
  enum Urgency { kChosen, kFails, kUnchecked, kDone };
  const auto urgency = [&](const TaskResult& task) {
    if (task.id == chosen) return kChosen;
    if (firstFailure(task) != nullptr) return kFails;
    return task.tests.empty() ? kUnchecked : kDone;
  };
  const TaskResult& next = *std::ranges::min_element(grade.tasks, {}, urgency);
  return urgency(next) == kDone ? nullptr : &next;
}

std::string formatSuccess(const Workspace& workspace, const Rubric& rubric, const TaskResult* next,
                          const std::string& chosen) {
  std::string text = "Everything that can be checked here passes.";
  std::string advice = "Grading runs more tests than check does, so read the rules again.";
  if (!chosen.empty()) {
    text = cat(next->tests.empty() ? "Only grading checks " : "Nothing fails in ", chosen, '.');
  } else if (next != nullptr) {
    advice =
        cat("The tasks with [?] are not checked here. Read their rules, and try them yourself. "
            "The first is ",
            next->id, '.');
  }
  return cat(paint(Colour::kGreen, text), '\n', wrap(advice), "\n\n",
             next != nullptr ? formatHelp(workspace, rubric, next->id) : "",
             "To hand in: ", workspace.command("submit"), '\n');
}

std::string formatReference(const Work& work) {
  std::string text;
  for (const auto& [name, code] : work.reference) {
    if (!isSource(name) && !isHeader(name)) continue;
    if (work.exercise.starter.contains(name) && work.exercise.starter.at(name) == code) continue;
    text += cat('\n', paint(Colour::kBold, cat("Our ", name, ", to compare with yours:")), "\n\n",
                indent(printable(code), 2), '\n');
  }
  return text;
}

Round checkOnce(const Workspace& workspace, const std::string& chosen, bool brief = false) {
  const CheckResult result = tryWork(workspace, readWork(workspace));
  const TaskResult* const next = nextTask(result.grade, chosen);
  Round round = {.passed = next == nullptr || firstFailure(*next) == nullptr};
  const auto isInTheWay = [](const TaskResult& it) {
    return !it.extraCredit && firstFailure(it) != nullptr;
  };
  round.isFinished = result.work.isBegun() && std::ranges::none_of(result.grade.tasks, isInTheWay);
  if (round.isFinished) round.reference = formatReference(result.work);
  if (next != nullptr) round.next = *result.rubric().findTask(next->id);
  round.builds = round.passed || firstFailure(*next)->verdict != kDoesNotCompile;
  const std::string tasks = brief ? formatBriefChecklist(result.grade)
                                  : formatChecklist(result.grade) + formatLegend(result);
  const bool isLucky = round.passed && !result.evidence.warnings.empty();
  const char* const caution =
      isLucky ? "Fix that before you hand in. Code like this may pass by luck.\n\n" : "";
  const std::string nextStep = round.passed
                                   ? formatSuccess(workspace, result.rubric(), next, chosen)
                                   : formatFailure(workspace, result.rubric(), *next);
  round.screen = withClickablePaths(workspace, result.work,
                                    cat(tasks, formatProgress(result.rubric(), result.grade), '\n',
                                        formatWarnings(result), caution, nextStep));
  return round;
}

std::string hintFor(const Workspace& workspace, const std::optional<Task>& task) {
  if (!task) return "For a hint, name a task: " + workspace.command("hint", "TASK") + '\n';
  return nextHint(*task,
                  workspace.kept() / ("hints_given_for_" + workspace.folder().filename().string()));
}

void watch(const Workspace& workspace, const std::string& chosen) {
  for (char key = 0; key != 'q';) {
    const std::string before = fingerprint(workspace);
    const Round round = checkOnce(workspace, chosen, true);
    clearScreen();
    std::cout << fitted(round.screen, kWatchRows) << round.reference << '\n'
              << paint(Colour::kFaint, "Save a file to check again. Press h for a hint, q to quit.")
              << std::endl;
    while ((key = waitForKey("hq", workspace, before)) == 'h')
      std::cout << hintFor(workspace, round.next) << std::flush;
  }
}

}  // namespace

int checkCommand(const Workspace& workspace, const Strings& arguments) {
  if (contains(arguments, "--help") || contains(arguments, "-h")) {
    std::cout << "Usage: " << workspace.command("check", "[TASK] [--watch] [--hint] [--json]")
              << '\n'
              << kUsage;
    return 0;
  }
  const Rubric rubric = readWork(workspace).exercise.rubric;
  const Options options = parseOptions(rubric, arguments);
  if (options.reset) {
    std::cout << resetWork(workspace);
    return 0;
  }
  if (options.json) {
    const CheckResult result = tryWork(workspace, readWork(workspace));
    std::cout << resultsJson(result);
    return std::ranges::any_of(result.grade.tasks, firstFailure) ? 1 : 0;
  }
  if (options.watch) {
    watch(workspace, options.task);
    return 0;
  }
  if (options.hint && !options.task.empty()) {
    std::cout << hintFor(workspace, *rubric.findTask(options.task));
    return 0;
  }
  const Round round = checkOnce(workspace, options.task, options.brief);
  // Many lessons start with code that does not build, and their hints are about that.
  if (options.hint && (round.builds || !workspace.step.empty())) {
    std::cout << hintFor(workspace, round.next);
  } else {
    std::cout << (options.brief ? fitted(round.screen, kStepRows) : round.screen)
              << round.reference;
  }
  const bool isStep = !workspace.step.empty() && options.task.empty();
  return (isStep ? round.isFinished : round.passed) ? 0 : 1;
}

int testCommand(const Workspace& workspace) {
  Work work = readWork(workspace);
  for (Task& task : work.exercise.rubric.tasks) task.source.clear();
  const CheckResult result = tryWork(workspace, std::move(work));
  std::string text = formatWarnings(result);
  bool passed = true;
  for (const TaskResult& task : result.grade.tasks) {
    if (firstFailure(task) == nullptr) continue;
    text += formatAllFailures(task);
    passed = passed && task.extraCredit;
    if (firstFailure(task)->verdict == kDoesNotCompile && !passed) break;  // The rest would too.
  }
  std::cout << withClickablePaths(workspace, result.work, text)
            << (passed ? "All required tests pass.\n" : "Some tests fail.\n");
  return passed ? 0 : 1;
}

}  // namespace parlor

#include "tools/student/check.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <future>
#include <iostream>

#include "tools/explain/explain.h"
#include "tools/process/process.h"
#include "tools/student/screen.h"

namespace parlor {
namespace {

constexpr std::string_view kUsage = R"( -- [TASK] [--watch] [--hint]

  TASK     Show this task's failure, in place of the first one.
  --watch  Check again whenever you save a file.
  --hint   Give the next hint for TASK, or for the first task that fails.
)";

constexpr size_t kMostWarnings = 3;
constexpr int kWatchMilliseconds = 250;

struct Options {
  bool watch = false;
  bool hint = false;
  std::string task;
};

// One look at the student's work.
struct Round {
  std::string screen;
  bool passed = false;
  std::optional<Assignment> next;  // The task that a hint would be about.
};

Assignments readTasks(const Workspace& workspace) {
  const fs::path hints = workspace.folder() / "hints.md";
  return fs::exists(hints) ? parseHints(readFile(hints)) : Assignments{};
}

Options parseOptions(const Workspace& workspace, const Strings& arguments) {
  Strings known = {"--watch", "--hint"};
  for (const Assignment& task : readTasks(workspace)) known.push_back(task.id);
  Options options;
  for (const std::string& argument : arguments) {
    if (!contains(known, argument)) {
      throw UsageError(cat(quote(argument), " is no task and no option.",
                           didYouMean(argument, known), '\n',
                           wrap("Choose from: " + join(known, ", "))));
    }
    options.watch = options.watch || argument == "--watch";
    options.hint = options.hint || argument == "--hint";
    if (!argument.starts_with("--")) options.task = argument;
  }
  return options;
}

std::string formatWarnings(const Work& work, const Build& build) {
  std::string text;
  for (const std::string& warning : work.warnings) text += formatWarning(warning);
  for (size_t i = 0; i < std::min(build.warnings.size(), kMostWarnings); ++i) {
    text += paint(Colour::kYellow, build.warnings[i]) + '\n';
  }
  return text.empty() ? "" : text + '\n';
}

std::string formatLegend(const CheckSetup& setup, const Assignments& tasks) {
  const bool unseenStyle = std::any_of(tasks.begin(), tasks.end(), [](const Assignment& task) {
    return !task.sourceChecks.empty() && task.trials.empty();
  });
  if (!unseenStyle || !setup.inspect.empty()) return "";
  return paint(Colour::kFaint, "To preview style here too, see docs/students.md.") + '\n';
}

// The chosen task, or the first that fails, or the first that only grading checks.
std::optional<Assignment> nextTask(const Assignments& tasks) {
  const auto urgency = [](const Assignment& task) {
    if (task.chosen) return 0;
    return task.firstFailure() != nullptr ? 1 : task.trials.empty() ? 2 : 3;
  };
  const auto next = std::min_element(tasks.begin(), tasks.end(), [&](const auto& a, const auto& b) {
    return urgency(a) < urgency(b);
  });
  if (next == tasks.end() || urgency(*next) == 3) return std::nullopt;
  return *next;
}

std::string formatSuccess(const Workspace& workspace, const std::optional<Assignment>& next) {
  std::string text = "Everything that can be checked here passes.";
  if (next && next->chosen) {
    text = cat(next->trials.empty() ? "Only grading checks " : "Nothing fails in ", next->id, '.');
  }
  const std::string advice =
      next && !next->chosen
          ? cat("That says nothing of the tasks marked [?]. Do each from its rule, and try it "
                "yourself. The first is ",
                next->id, '.')
          : "Grading tries more cases than check can, so read the rules once more.";
  return cat(paint(Colour::kGreen, text), '\n', wrap(advice), "\n\n",
             next ? formatHelp(workspace, *next) : "", "To hand in: ", workspace.command("submit"),
             '\n');
}

Round checkOnce(const CheckSetup& setup, const std::string& chosen) {
  const Workspace& workspace = setup.workspace;
  const Work work = readWork(workspace);
  Assignments tasks = readTasks(workspace);
  for (Assignment& task : tasks) {
    task.extraCredit = contains(work.grading.extraCredit, task.id);
    task.chosen = task.id == chosen;
  }
  // The source checks need nothing from the build, so they run beside it.
  auto preview =
      std::async(std::launch::async, previewSourceChecks, workspace, work, setup.inspect, tasks);
  const Build build = buildTests(workspace, work);
  Round round;
  if (!build.failure.empty()) {
    round.screen = cat(formatChecklist(tasks, false), '\n', formatWarnings(work, build),
                       paint(Colour::kRed, "Next: "),
                       paint(Colour::kBold, "your code does not build, so no test has run"), '\n',
                       indent(build.failure, 2), "\n\nAll of it:  tools/bazel build ",
                       workspace.target("all"), ' ', workspace.target("tests"), '\n');
    return round;
  }
  for (const TestProgram& program : setup.tests) runTests(workspace, work, program, tasks);
  addVerdicts(preview.get(), tasks);
  round.next = nextTask(tasks);
  round.passed = !round.next || round.next->firstFailure() == nullptr;
  round.screen = cat(
      formatChecklist(tasks, true), formatLegend(setup, tasks), '\n', formatWarnings(work, build),
      round.passed ? formatSuccess(workspace, round.next) : formatFailure(workspace, *round.next));
  return round;
}

std::string hintFor(const Workspace& workspace, const std::optional<Assignment>& task) {
  if (!task) return "For a hint, name a task: " + workspace.command("check") + " -- --hint TASK\n";
  return nextHint(*task, workspace.root / "bazel-bin" / workspace.package / "hints_given");
}

// Answers the keyboard until the work differs from `before`. Returns false if the student quits.
bool waitForSave(const Workspace& workspace, const std::string& before, const Round& round) {
  static pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
  while (fingerprint(workspace) == before) {
    throwIfInterrupted();
    if (poll(&keyboard, 1, kWatchMilliseconds) <= 0) continue;
    std::string line;
    if (!std::getline(std::cin, line)) {
      keyboard.fd = -1;  // Only the files are left to watch.
    } else if (lowerCase(trim(line)) == "h") {
      std::cout << hintFor(workspace, round.next) << std::flush;
    } else {
      return lowerCase(trim(line)) != "q";
    }
  }
  return true;
}

void watch(const CheckSetup& setup, const std::string& chosen) {
  for (bool again = true; again;) {
    const std::string before = fingerprint(setup.workspace);
    std::cout << "Checking..." << std::endl;
    const Round round = checkOnce(setup, chosen);
    const bool clears = isatty(STDOUT_FILENO) != 0 && environmentVariable("TERM") != "dumb";
    std::cout << (clears ? "\033[H\033[2J" : "") << round.screen << '\n'
              << paint(Colour::kFaint,
                       "Save a file to check again. Type h for a hint or q to "
                       "quit, then Enter.")
              << std::endl;
    again = waitForSave(setup.workspace, before, round);
  }
}

}  // namespace

int checkCommand(const CheckSetup& setup, const Strings& arguments) {
  const Workspace& workspace = setup.workspace;
  if (contains(arguments, "--help") || contains(arguments, "-h")) {
    std::cout << "Usage: " << workspace.command("check") << kUsage;
    return 0;
  }
  const Options options = parseOptions(workspace, arguments);
  if (options.watch) {
    watch(setup, options.task);
    return 0;
  }
  if (options.hint && !options.task.empty()) {
    Assignments tasks = readTasks(workspace);
    std::cout << hintFor(workspace, assignmentFor(tasks, options.task));
    return 0;
  }
  std::cout << "Building and testing " << workspace.package << "...\n" << std::endl;
  const Round round = checkOnce(setup, options.task);
  std::cout << round.screen;
  if (options.hint) std::cout << '\n' << hintFor(workspace, round.next);
  return round.passed ? 0 : 1;
}

}  // namespace parlor

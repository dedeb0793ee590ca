#include "tools/student/trials.h"

#include <future>

#include "tools/explain/explain.h"
#include "tools/inspect/history.h"
#include "tools/process/process.h"
#include "tools/student/history.h"
#include "tools/student/submit.h"

namespace parlor {
namespace {

constexpr Limits kTestLimits = {.cpuSeconds = 5, .outputKb = 1024};
constexpr size_t kMostFailureLines = 200;
constexpr size_t kMostSlowTasks = 3;
constexpr size_t kTestsAtOnce = 3;

// "Suite.Test" for each line of --gtest_list_tests, which may end in a "# comment".
Strings testNames(const std::string& listing) {
  Strings names;
  std::string suite;
  for (const std::string& line : splitLines(listing)) {
    const Strings words = splitWords(line);
    if (words.empty()) continue;
    if (!line.starts_with("  ")) {
      suite = words[0];
    } else if (suite.ends_with('.') && !contains(suite + words[0], "DISABLED_")) {
      names.push_back(suite + words[0]);
    }
  }
  return names;
}

// The first failure of a test's output, without GoogleTest's own lines.
std::string failureText(const std::string& output) {
  Strings kept;
  bool inFailure = false;
  for (const std::string& line : splitLines(output)) {
    const bool starts = line.ends_with(": Failure");
    if (inFailure && (starts || line.starts_with("[  FAILED  ]"))) break;
    if (inFailure && line != "Failed" && kept.size() < kMostFailureLines) {
      kept.push_back(excerpt(line, 300));
    }
    inFailure = inFailure || starts;
  }
  while (!kept.empty() && trim(kept.back()).empty()) kept.pop_back();
  return join(kept, "\n");
}

std::string whyItFailed(const Outcome& outcome, const Work& work) {
  const bool crashed = outcome.kind == Outcome::Kind::kCrashed;
  if (!crashed && outcome.kind != Outcome::Kind::kExited) {
    return wrap("The test " + describe(outcome, kTestLimits));
  }
  std::string text = explainCrash(outcome.errors, crashed ? outcome.status : 0, work.files);
  if (text.empty()) text = failureText(outcome.output);
  return text.empty() ? "The test did not reach its end. Does your code call exit()?" : text;
}

// The test itself, or the game that it played.
bool ranTooLong(const Outcome& outcome) {
  return outcome.kind == Outcome::Kind::kTime ||
         contains(outcome.output, describe({.kind = Outcome::Kind::kTime}, kTestLimits));
}

Command testCommand(const Workspace& workspace, const TestProgram& program, std::string argument) {
  // A dialogue fails by throwing. An exception from the student's own code is a crash, with a line.
  const std::string exceptions = cat("--gtest_catch_exceptions=", program.game.empty() ? 0 : 1);
  const fs::path built = workspace.root / "bazel-bin" / workspace.package;
  return {.arguments = {built / program.name, "--gtest_color=no", exceptions, std::move(argument)},
          .folder = built / (program.name + ".runfiles") / "parlor",
          .environment = Strings{cat("PARLOR_GAME=", workspace.package, '/', program.game),
                                 "PATH=" + environmentVariable("PATH"),
                                 "TMPDIR=" + fs::temp_directory_path().string()},
          .limits = kTestLimits,
          .sanitized = true};
}

std::vector<Verdict> inspectSources(Work work, const fs::path& inspect,
                                    const std::vector<SourceCheck>& checks) {
  if (checks.empty() || inspect.empty() || work.grading.programs.empty()) return {};
  const TemporaryFolder scratch;
  writeFolder(scratch.path() / "work", work.files);
  writeFolder(scratch.path() / "starter", work.original);
  dropScaffolding(work);
  Inspection inspection = {.checks = checks,
                           .entry = work.find(work.grading.programs.front()),
                           .starter = scratch.path() / "starter",
                           .cFlags = work.grading.c,
                           .cppFlags = work.grading.cpp};
  for (const auto& [name, text] : work.files) {
    if (isSource(name) || isHeader(name)) inspection.files.push_back(name);
  }
  Strings arguments = inspectArguments(inspection);
  arguments.insert(arguments.begin(), inspect);
  const Outcome outcome = run({.arguments = arguments, .folder = scratch.path() / "work"});
  return outcome.succeeded() ? parseVerdicts(outcome.output) : std::vector<Verdict>{};
}

}  // namespace

Build buildTests(const Workspace& workspace, const Work& work) {
  // Through bash, since unzipping on some systems loses the right to execute.
  const Outcome outcome = run({.arguments = {"bash", "tools/bazel", "build", "--color=no",
                                             "--curses=no", "--noshow_progress", "--show_result=0",
                                             workspace.target("all"), workspace.target("tests")},
                               .folder = workspace.root});
  if (!outcome.succeeded()) return {.failure = explainBuildErrors(outcome.errors, work.files)};
  Build build;
  for (const std::string& line : splitLines(outcome.errors)) {
    if (line.starts_with(workspace.package) && contains(line, ": warning: ")) {
      build.warnings.push_back(excerpt(line.substr(workspace.package.size() + 1), 200));
    }
  }
  return build;
}

void runTests(const Workspace& workspace, const Work& work, const TestProgram& program,
              Assignments& tasks) {
  const Outcome listing = run(testCommand(workspace, program, "--gtest_list_tests"));
  if (!listing.succeeded()) {
    assignmentFor(tasks, program.name)
        .trials.push_back(
            {"starts", false, whyItFailed(listing, work), workspace.command(program.name)});
    return;
  }
  const Strings names = testNames(listing.output);
  std::map<std::string, std::future<Outcome>> started;
  const auto start = [&](const std::string& name) {
    if (started.contains(name)) return;
    started[name] = std::async(std::launch::async, [&workspace, &program, name] {
      return run(testCommand(workspace, program, "--gtest_filter=" + name));
    });
  };
  Strings slowTasks;
  for (size_t i = 0; i < names.size(); ++i) {
    const std::string& name = names[i];
    const Strings parts = split(name, '.');  // TEST_P gives "Prefix/suite.Test/3".
    Assignment& task = assignmentFor(tasks, split(parts[0], '/').back());
    if (contains(slowTasks, task.id) || (slowTasks.size() >= kMostSlowTasks && !task.chosen)) {
      task.skipped = true;
      continue;
    }
    start(name);
    // Each game has a folder of its own. Other tests might write to the same file.
    const size_t atOnce = program.game.empty() ? 1 : kTestsAtOnce;
    for (size_t next = i + 1; next < std::min(i + atOnce, names.size()); ++next) start(names[next]);
    const Outcome outcome = started[name].get();
    const bool passed = outcome.succeeded() && contains(outcome.output, "[  PASSED  ] 1 test");
    task.trials.push_back({sentenceFromName(replaceAll(parts[1], "/", "_")), passed,
                           passed ? "" : whyItFailed(outcome, work),
                           cat(workspace.command(program.name), " -- --gtest_filter=", name)});
    if (ranTooLong(outcome)) slowTasks.push_back(task.id);
  }
}

std::vector<Verdict> previewSourceChecks(const Workspace& workspace, const Work& work,
                                         const fs::path& inspect, const Assignments& tasks) {
  std::vector<SourceCheck> forInspect;
  std::vector<Verdict> verdicts;
  for (const Assignment& task : tasks) {
    for (const std::string& text : task.sourceChecks) {
      const SourceCheck check = parseSourceCheck(text);
      if (check.name != kHistoryCheck) {
        forInspect.push_back(check);
        continue;
      }
      const std::string log = askBundle(bundleHistory(workspace), gitLogArguments());
      verdicts.push_back(judgeHistory(log, check.threshold));
    }
  }
  for (const Verdict& verdict : inspectSources(work, inspect, forInspect))
    verdicts.push_back(verdict);
  return verdicts;
}

void addVerdicts(const std::vector<Verdict>& verdicts, Assignments& tasks) {
  for (Assignment& task : tasks) {
    for (const std::string& text : task.sourceChecks) {
      for (const Verdict& verdict : verdicts) {
        if (verdict.check != parseSourceCheck(text)) continue;
        task.trials.push_back({cat("the ", verdict.check.name, " check"), verdict.fraction >= 1,
                               printable(describe(verdict))});
        break;
      }
    }
  }
}

}  // namespace parlor

#include "tools/student/play.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <iostream>

#include "tools/engine/base/system.h"
#include "tools/engine/compile/program.h"
#include "tools/engine/explain/explain.h"
#include "tools/student/screen.h"

namespace parlor {
namespace {

std::string chooseEntry(const Rubric& rubric, Strings& arguments) {
  if (rubric.programs.empty()) throw UsageError("This exercise has no program to run, only tests.");
  for (const auto& [name, entry] : rubric.programs) {
    if (rubric.programs.size() == 1 || arguments.empty() || arguments[0] != name) continue;
    arguments.erase(arguments.begin());
    return entry;
  }
  return rubric.programs[0].second;
}

// Returns the status of waitpid(). The sanitizers write their reports into `logs`.
int runOnTerminal(Strings arguments, const fs::path& logs) {
  const std::string options =
      cat("abort_on_error=1:color=never:log_path='", logs.string(), "/log'");
  setenv(
      "ASAN_OPTIONS",
      (options + ":detect_leaks=0:handle_abort=1:handle_sigill=1:hard_rss_limit_mb=1024").c_str(),
      1);
  setenv("UBSAN_OPTIONS", (options + ":halt_on_error=1:print_stacktrace=1").c_str(), 1);
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  pid_t child = 0;
  errno = posix_spawn(&child, pointers[0], nullptr, nullptr, pointers.data(), environ);
  if (errno != 0) throwSystemError("start your program");
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

}  // namespace

int playCommand(const Workspace& workspace, const fs::path& folder, Strings arguments) {
  const Work work = readWork(workspace);
  const std::string entry = chooseEntry(work.exercise.rubric, arguments);
  BuildRequest request = requestFor(work.exercise.rubric, work.graded, entry);
  if (request.entry.empty()) throw UsageError(cat("There is no ", entry, '.'));
  request.instrument = Instrument::kSanitizers;
  request.standAlone = true;
  const TemporaryFolder scratch;
  const Job job = jobFor(workspace, work, scratch);
  const Confinement none(scratch.path());
  Compiler compiler(job.exercise, job.toolchain, none, job.caches);
  const BuildResult build = buildProgram(compiler, request);
  if (build.program.empty()) {
    std::cerr << (build.limit.empty() ? explainBuildErrors(build.errors, work.graded) : build.limit)
              << '\n';
    return 1;
  }
  for (const std::string& warning : explainWarnings(build.warnings, work.graded))
    std::cerr << paint(Colour::kYellow, "Warning: ") << warning << "\n\n";

  const TemporaryFolder logs(scratch.path());
  arguments.insert(arguments.begin(), build.program);
  fs::current_path(folder);
  const int status = runOnTerminal(arguments, logs.path());
  if (WIFEXITED(status)) return WEXITSTATUS(status);
  const int signal = WTERMSIG(status);
  if (signal != SIGINT && signal != SIGPIPE) {
    std::string report;
    for (const auto& [name, text] : readFolder(logs.path())) report += text;
    std::cerr << "\nYour program crashed.\n" << explainCrash(report, signal, work.graded) << '\n';
  }
  return 128 + signal;  // As a shell reports it.
}

}  // namespace parlor

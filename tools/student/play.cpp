#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <iostream>

#include "tools/engine/base/system.h"
#include "tools/engine/compile/program.h"
#include "tools/engine/explain/explain.h"
#include "tools/engine/process/progress.h"
#include "tools/student/commands.h"
#include "tools/student/screen.h"

namespace parlor {
namespace {

constexpr std::string_view kHowToStop = "To stop your program, hold Ctrl and press C.";

BuildResult buildWithProgress(Compiler& compiler, const BuildRequest& request) {
  const Progress progress("Building " + request.entry);
  return buildProgram(compiler, request);
}

// A program that prints without end scrolls every message away, so it is held up now and then.
void pauseIfFlooding(size_t bytes) {
  using namespace std::chrono_literals;
  constexpr size_t kFlood = 200'000;  // Bytes within two seconds.
  static auto start = std::chrono::steady_clock::now();
  static size_t sinceStart = 0;
  if (std::chrono::steady_clock::now() - start > 2s) {
    start = std::chrono::steady_clock::now();
    sinceStart = 0;
  }
  sinceStart += bytes;
  if (sinceStart < kFlood) return;
  std::cerr << cat("\n\nYour program prints very much. Does it have a loop that never ends?\n",
                   kHowToStop, "\n\n");
  poll(nullptr, 0, 1800);  // Ctrl-C ends this wait.
  start = {};
}

std::string chooseEntry(const Rubric& rubric, Strings& arguments) {
  if (rubric.programs.empty()) throw UsageError("This exercise has no program to run, only tests.");
  for (const auto& [name, entry] : rubric.programs) {
    if (rubric.programs.size() == 1 || arguments.empty() || arguments[0] != name) continue;
    arguments.erase(arguments.begin());
    return entry;
  }
  return rubric.programs[0].second;
}

// Passes on what the program prints, up to a sanitizer's report. Returns the last of it, with that.
std::string relay(const Descriptor& from) {
  constexpr size_t kMostKept = 50'000;
  std::string printed;
  bool inReport = false;
  for (std::string chunk;; chunk.clear()) {
    const long count = from.readInto(chunk);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return printed;
    size_t report = chunk.find("AddressSanitizer");
    if (const size_t at = chunk.find(": runtime error: "); at != std::string::npos)
      report = chunk.find_last_of(" \n", at) + 1;  // From the file's name on.
    if (!inReport) std::cerr << chunk.substr(0, report);
    if (!inReport && isatty(STDERR_FILENO) != 0) pauseIfFlooding(chunk.size());
    inReport |= report != std::string::npos;
    printed += chunk;
    if (printed.size() > 2 * kMostKept) printed.erase(0, kMostKept);
  }
}

struct Ending {
  int status = 0;       // Of waitpid().
  std::string printed;  // See relay().
};

// The program reads the student's keyboard, but writes to a terminal of ours. On a screen both its
// streams go there, which keeps them in order. AddressSanitizer writes its reports into `logs`.
Ending runOnTerminal(Strings arguments, const fs::path& logs) {
  const std::string options =
      cat("abort_on_error=1:color=never:log_path='", logs.string(), "/log'");
  setenv(
      "ASAN_OPTIONS",
      (options + ":detect_leaks=0:handle_abort=1:handle_sigill=1:hard_rss_limit_mb=1024").c_str(),
      1);
  setenv("UBSAN_OPTIONS", (options + ":halt_on_error=1:print_stacktrace=1").c_str(), 1);

  const Descriptor ours(check(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC), "open a terminal"));
  unlockpt(ours.get());
  Descriptor theirs(
      check(open(ptsname(ours.get()), O_RDWR | O_NOCTTY | O_CLOEXEC), "open a terminal"));
  termios modes{};
  cfmakeraw(&modes);
  tcsetattr(theirs.get(), TCSANOW, &modes);
  if (winsize size{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0)
    ioctl(theirs.get(), TIOCSWINSZ, &size);

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, theirs.get(), STDERR_FILENO);
  if (isatty(STDOUT_FILENO) != 0 && isatty(STDERR_FILENO) != 0)
    posix_spawn_file_actions_adddup2(&streams, theirs.get(), STDOUT_FILENO);
  std::vector<char*> pointers;
  for (std::string& argument : arguments) pointers.push_back(argument.data());
  pointers.push_back(nullptr);
  pid_t child = 0;
  const int error = posix_spawn(&child, pointers[0], &streams, nullptr, pointers.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  errno = error;
  if (error != 0) throwSystemError("start your program");
  theirs = Descriptor();

  Ending ending = {.printed = relay(ours)};
  while (waitpid(child, &ending.status, 0) < 0 && errno == EINTR) {
  }
  return ending;
}

}  // namespace

int playCommand(const Workspace& workspace, Strings arguments) {
  const Work work = readWork(workspace);
  for (const std::string& remark : work.remarks) std::cerr << formatWarning(remark);
  const std::string entry = chooseEntry(work.exercise.rubric, arguments);
  BuildRequest request = requestFor(work.exercise.rubric, work.graded, entry);
  if (request.entry.empty()) throw UsageError(cat("There is no ", entry, '.'));
  request.instrument = Instrument::kSanitizers;
  request.standAlone = true;
  const TemporaryFolder scratch;
  const Job job = jobFor(workspace, work, scratch);
  const Confinement none(scratch.path());
  Compiler compiler(job.exercise, job.toolchain, none, job.caches);
  const BuildResult build = buildWithProgress(compiler, request);
  const auto say = [&](const std::string& text) {
    std::cerr << withClickablePaths(workspace, work, text) << '\n';
  };
  if (build.program.empty()) {
    say(build.limit.empty() ? explainBuildErrors(build.errors, work.graded) : build.limit);
    return 1;
  }
  for (const std::string& warning : explainWarnings(build.warnings, work.graded))
    say(cat(paint(Colour::kYellow, "Warning:"), ' ', warning, '\n'));

  const TemporaryFolder logs(scratch.path());
  arguments.insert(arguments.begin(), build.program);
  fs::current_path(userPath("."));
  if (isatty(STDIN_FILENO) != 0) std::cerr << paint(Colour::kFaint, kHowToStop) << '\n';
  auto [status, report] = runOnTerminal(arguments, logs.path());
  if (WIFEXITED(status)) return WEXITSTATUS(status);
  const int signal = WTERMSIG(status);
  if (signal != SIGINT && signal != SIGPIPE) {
    for (const auto& [name, text] : readFolder(logs.path())) report += text;
    say("\nYour program crashed.\n" + explainCrash(report, signal, work.graded, build.warnings));
  }
  return 128 + signal;  // As a shell reports it.
}

}  // namespace parlor

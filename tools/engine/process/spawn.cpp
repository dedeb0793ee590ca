// Starts a child: what happens between fork and exec.
#include <fcntl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>

#include "tools/engine/process/child.h"
#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

constexpr rlim_t kMegabyte = 1 << 20;

std::vector<char*> pointersTo(const Strings& strings) {
  std::vector<char*> pointers;
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// All that the child needs, made ready beforehand: it shares the parent's memory until it execs.
struct Launch {
  const Command& command;
  std::array<int, 4> descriptors;
  fs::path program;
  std::vector<char*> arguments;
  std::vector<char*> environment;
  volatile int error = 0;
};

void lowerLimit(int resource, rlim_t soft, rlim_t margin = 0) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit = {std::min(soft, limit.rlim_max), std::min(soft + margin, limit.rlim_max)};
  setrlimit(resource, &limit);
}

// The parent watches the same limits more closely; these hold between its looks.
void applyLimits(const Command& command) {
  const Limits& limits = command.limits;
  if (limits.cpuSeconds > 0) {
    lowerLimit(RLIMIT_CPU, static_cast<rlim_t>(std::ceil(limits.cpuSeconds)) + 1, 1);
    lowerLimit(RLIMIT_CORE, 0);
    if (limits.stackMb > 0) lowerLimit(RLIMIT_STACK, limits.stackMb * kMegabyte);
  }
  if (limits.diskMb > 0) {
    lowerLimit(RLIMIT_FSIZE, limits.diskMb * kMegabyte);
    lowerLimit(RLIMIT_NOFILE,
               kMostOpenFiles);  // A deleted file takes room for as long as it is open.
  }
  if (limits.memoryMb > 0 && !command.sanitized) {
    // Threads and large arrays reserve far more than they use. But a tool, which has no limit on
    // threads, forks children that only this limit reaches.
    const long spareMb = limits.threads > 0 ? 8192 + limits.threads * limits.stackMb : 1024;
    lowerLimit(RLIMIT_AS, (limits.memoryMb + spareMb) * kMegabyte);
  }
  // This one counts all that a user runs, so it suits only a user of the program's own.
  if (limits.processes > 1 && command.user)
    lowerLimit(RLIMIT_NPROC, 2 * limits.processes + limits.threads);
}

void closeOthersOnExec(int first) {
#if defined(SYS_close_range) && defined(CLOSE_RANGE_CLOEXEC)
  if (syscall(SYS_close_range, first, ~0U, CLOSE_RANGE_CLOEXEC) == 0) return;
#endif
  for (int number = first; number < 1024; ++number) fcntl(number, F_SETFD, FD_CLOEXEC);
}

// Returns only if something failed.
void becomeProgram(const Launch& launch) {
  const Command& command = launch.command;
  setsid();
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE, SIGXFSZ}) signal(number, SIG_DFL);
  int count = 0;
  for (const int descriptor : launch.descriptors) {
    if (descriptor >= 0 && (dup2(descriptor, count) < 0 || fcntl(count++, F_SETFD, 0) < 0)) return;
  }
  closeOthersOnExec(count);
  if (!command.folder.empty() && chdir(command.folder.c_str()) < 0) return;
  char* const* environment = command.environment ? launch.environment.data() : environ;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  // With fixed addresses a stray pointer does the same each time. Containers may refuse this.
  if (command.limits.cpuSeconds > 0) personality(ADDR_NO_RANDOMIZE);
  // A confined user may be allowed to run the program but not to see the folders above it.
  const int program = open(launch.program.c_str(), O_PATH | O_CLOEXEC);
  applyLimits(command);
  if (command.confine && !command.confine()) return;
  execve(launch.program.c_str(), launch.arguments.data(), environment);
  if (errno == EACCES || errno == ENOENT) fexecve(program, launch.arguments.data(), environment);
}

[[gnu::noinline]] pid_t start(Launch& launch) {
  const pid_t pid = vfork();
  if (pid == 0) {
    becomeProgram(launch);
    launch.error = errno;
    _exit(127);
  }
  return pid;
}

}  // namespace

fs::path findProgram(const std::string& name, std::string_view folders) {
  if (contains(name, "/")) return name;
  for (const std::string& folder : split(folders, ':')) {
    const fs::path path = fs::path(folder) / name;
    if (access(path.c_str(), X_OK) == 0 && !fs::is_directory(path)) return fs::absolute(path);
  }
  return {};
}

pid_t spawn(const Command& command, int input, int output, int errors) {
  requireRoomFor(command.limits);
  const std::string& name = command.arguments.at(0);
  Launch launch = {command,
                   {input, output, errors, command.extraDescriptor},
                   findProgram(name),
                   pointersTo(command.arguments)};
  if (launch.program.empty()) throw std::runtime_error(name + " is not installed");
  if (command.environment) launch.environment = pointersTo(*command.environment);
  const pid_t pid = check(start(launch), "start " + name);
  if (launch.error != 0) {
    waitpid(pid, nullptr, 0);
    errno = launch.error;
    throwSystemError("start " + name);
  }
  return pid;
}

}  // namespace parlor

#include "tools/engine/process/child.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "tools/engine/process/usage.h"

namespace parlor {
namespace {

using Kind = Outcome::Kind;
using namespace std::chrono_literals;

constexpr auto kCheckInterval = 10ms;

// Takes the folder's size from `left`.
bool usesUp(const fs::path& folder, long long& left) {
  if (folder.empty()) return false;
  constexpr long long kPerEntry = 16 << 10;  // So that empty files are not free.
  std::error_code error;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != end(entry);
       entry.increment(error)) {
    std::error_code noFile;
    const auto size =
        entry->is_symlink(noFile) ? 0 : static_cast<long long>(entry->file_size(noFile));
    left -= kPerEntry + (noFile ? 0 : size);
    if (left < 0) return true;
  }
  // A folder that cannot be looked into could hide any amount.
  return error && error != std::errc::no_such_file_or_directory;
}

bool isOverDiskLimit(const Command& command) {
  long long left = command.limits.diskMb << 20;
  return left > 0 && (usesUp(command.folder, left) || usesUp(command.temporary, left));
}

double seconds(const timeval& time) { return time.tv_sec + time.tv_usec / 1e6; }

bool peakedOver(const rusage& usage, long memoryMb) {
  rusage own{};  // A child's peak starts from its parent's.
  getrusage(RUSAGE_SELF, &own);
  return memoryMb > 0 && usage.ru_maxrss > std::max(memoryMb << 10, own.ru_maxrss);
}

Kind kindOfSignal(int signal) {
  switch (signal) {
    case SIGXCPU:
      return Kind::kTime;
    case SIGXFSZ:
      return Kind::kDisk;
    case SIGSYS:
      return Kind::kProcesses;  // The sandbox's answer to fork().
    default:
      return Kind::kCrashed;
  }
}

}  // namespace

Child::Child(const Command& command, Streams streams)
    : command_(command),
      streams_(std::move(streams)),
      pid_(spawn(command, streams_.input, streams_.output, streams_.errors)) {
  fcntl(streams_.outputSource.get(), F_SETFL, O_NONBLOCK);
  fcntl(streams_.errorSource.get(), F_SETFL, O_NONBLOCK);
#ifdef SYS_pidfd_open
  exitNotice_ = Descriptor(static_cast<int>(syscall(SYS_pidfd_open, pid_, 0)));
#endif
}

Child::~Child() {
  if (ended_) return;
  kill(-pid_, SIGKILL);
  while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool Child::advance(std::chrono::microseconds patience) {
  throwIfInterrupted();
  const int refusals = command_.listener ? command_.listener->descriptor() : -1;
  std::array<pollfd, 4> watched = {{{streams_.outputSource.get(), POLLIN, 0},
                                    {streams_.errorSource.get(), POLLIN, 0},
                                    {exitNotice_.get(), POLLIN, 0},
                                    {refusals, POLLIN, 0}}};
  if (!exitNotice_.isOpen()) patience = std::min<std::chrono::microseconds>(patience, 1ms);
  const timespec timeout = {0, patience.count() * 1000};
  ppoll(watched.data(), watched.size(), &timeout, nullptr);
  if ((watched[3].revents & POLLIN) != 0) command_.listener->answer();
  const bool spoke = collect();
  siginfo_t exited{};
  if (!exitNotice_.isOpen() || watched[2].revents != 0) {
    waitid(P_PID, pid_, &exited, WEXITED | WNOHANG | WNOWAIT);
  }
  if (const std::optional<Kind> limit = brokenLimit(); limit || exited.si_pid != 0) finish(limit);
  return spoke;
}

bool Child::collect() {
  const bool output = collect(streams_.outputSource, outcome_.output);
  const bool errors = collect(streams_.errorSource, outcome_.errors);
  if (output || errors) idleSeconds_ = 0;
  return output || errors;
}

bool Child::collect(Descriptor& source, std::string& text) {
  size_t limit = command_.limits.outputKb << 10;
  if (command_.replyKb > 0) limit = std::min(limit, replyStart_ + (command_.replyKb << 10));
  bool spoke = false;
  while (source.isOpen() && outcome_.kind != Kind::kOutput) {
    const long count = source.readInto(text);
    if (count < 0 && errno == EAGAIN) break;
    if (count <= 0) source = Descriptor();
    spoke |= count > 0;
    if (limit == 0 || text.size() <= limit) continue;
    if (&text == &outcome_.errors) {
      // Debugging output is no fault. Its start is kept, and its end, which may tell of a crash.
      text.erase(limit / 2, text.size() - limit);
      if (!ended_) break;
    } else {
      text.resize(limit);
      outcome_.kind = Kind::kOutput;
    }
  }
  return spoke;
}

void Child::restartClocks() {
  replyStart_ = outcome_.output.size();
  idleSeconds_ = 0;
  lastCheck_ = std::max(lastCheck_, Clock::now() - kCheckInterval);
}

std::optional<Kind> Child::brokenLimit() {
  if (outcome_.kind == Kind::kOutput) return Kind::kOutput;
  const Limits& limits = command_.limits;
  const Clock::time_point now = Clock::now();
  if (now - lastCheck_ < kCheckInterval || limits.cpuSeconds == 0) return std::nullopt;
  // Time in which this process did not get to look is not held against the child.
  const double passed = std::min(std::chrono::duration<double>(now - lastCheck_).count(), 0.05);
  lastCheck_ = now;
  const Usage usage = limits.processes > 1 ? usageOfSession(pid_) : usageOf(pid_);
  const bool idle = usage.asleep && usage.cpuSeconds == outcome_.cpuSeconds;
  idleSeconds_ = idle ? idleSeconds_ + passed : 0;
  wallSeconds_ += passed;
  outcome_.cpuSeconds = usage.cpuSeconds;

  if (limits.memoryMb > 0 && usage.memoryMb > limits.memoryMb) return Kind::kMemory;
  if (limits.threads > 0 && usage.threads > limits.threads) return Kind::kProcesses;
  if (usage.processes > limits.processes) return Kind::kProcesses;
  if (isOverDiskLimit(command_)) return Kind::kDisk;
  if (usage.cpuSeconds > limits.cpuSeconds) return Kind::kTime;
  if (limits.idleSeconds > 0 && idleSeconds_ > limits.idleSeconds) return Kind::kStuck;
  if (wallSeconds_ > 60 + 30 * limits.cpuSeconds) return Kind::kStuck;
  return std::nullopt;
}

void Child::finish(std::optional<Kind> brokenLimit) {
  kill(-pid_, SIGKILL);  // Before reaping, while the group's number is still the child's.
  int status = 0;
  rusage usage{};
  while (wait4(pid_, &status, 0, &usage) < 0 && errno == EINTR) {
  }
  ended_ = true;
  collect();
  const Limits& limits = command_.limits;
  outcome_.cpuSeconds = seconds(usage.ru_utime) + seconds(usage.ru_stime);
  outcome_.status = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  // A program that was quick enough to end between two looks is judged as if it had not been.
  if (outcome_.kind == Kind::kOutput) return;
  if (brokenLimit) {
    outcome_.kind = *brokenLimit;
  } else if (peakedOver(usage, limits.memoryMb)) {
    outcome_.kind = Kind::kMemory;
  } else if (isOverDiskLimit(command_)) {
    outcome_.kind = Kind::kDisk;
  } else if (limits.cpuSeconds > 0 && outcome_.cpuSeconds > limits.cpuSeconds) {
    outcome_.kind = Kind::kTime;
  } else if (WIFSIGNALED(status)) {
    outcome_.kind = kindOfSignal(outcome_.status);
  }
}

}  // namespace parlor

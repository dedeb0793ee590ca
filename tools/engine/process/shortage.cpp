#include "tools/engine/process/shortage.h"

#include <sys/resource.h>

#include <csignal>
#include <fstream>
#include <future>
#include <system_error>
#include <thread>

namespace parlor {
namespace {

rlim_t hardLimit(int resource) {
  rlimit limit{};
  getrlimit(resource, &limit);
  return limit.rlim_max;
}

void requireMegabytes(int resource, long needed, std::string_view what) {
  const rlim_t allowed = hardLimit(resource) >> 20;
  if (allowed >= static_cast<rlim_t>(needed)) return;
  throw std::runtime_error(
      cat("a run needs ", needed, " MB of ", what, ", but this machine allows ", allowed));
}

// A thread counts against the same limits as a process. A compiler is four of them.
bool canStartMoreProcesses() {
  constexpr int kWanted = 6;
  constexpr rlim_t kLeastLimit = 16;  // Root is exempt, but the sandbox's users are not.
  if (hardLimit(RLIMIT_NPROC) < kLeastLimit) return false;
  std::vector<std::jthread> threads;
  std::promise<void> done;
  const std::shared_future<void> released = done.get_future();
  bool started = true;
  try {
    for (int i = 0; i < kWanted; ++i) threads.emplace_back([released] { released.wait(); });
  } catch (const std::system_error&) {
    started = false;
  }
  done.set_value();
  return started;
}

}  // namespace

void requireRoomFor(const Limits& limits) {
  if (limits.cpuSeconds == 0 || limits.memoryMb == 0) return;  // It is not a student's run.
  requireMegabytes(RLIMIT_STACK, limits.stackMb, "stack (ulimit -s)");
  requireMegabytes(RLIMIT_AS, limits.memoryMb, "address space (ulimit -v)");
  requireMegabytes(RLIMIT_DATA, limits.memoryMb, "data (ulimit -d)");
  requireMegabytes(RLIMIT_FSIZE, limits.diskMb, "file size (ulimit -f)");
  if (hardLimit(RLIMIT_NOFILE) < kMostOpenFiles)
    throw std::runtime_error("this machine allows too few open files (ulimit -n)");
  if (static_cast<double>(hardLimit(RLIMIT_CPU)) < limits.cpuSeconds)
    throw std::runtime_error("this machine allows too little processor time (ulimit -t)");
}

bool addressesAreLimited() { return hardLimit(RLIMIT_AS) != RLIM_INFINITY; }

std::string outOfMemoryKills() {
  std::ifstream counters("/proc/vmstat");
  for (std::string line; std::getline(counters, line);) {
    if (line.starts_with("oom_kill ")) return line;
  }
  return "";
}

void blameMachineIfAtFault(const Outcome& outcome, const fs::path& folder) {
  if (outcome.succeeded()) return;
  constexpr uintmax_t kLeastSpace = 32 << 20;
  if (outcome.kind != Outcome::Kind::kDisk && fs::space(folder).available < kLeastSpace) {
    throw std::system_error(
        std::make_error_code(std::errc::no_space_on_device),
        cat("the disk that holds ", fs::temp_directory_path().string(), " is full"));
  }
  if (outcome.kind == Outcome::Kind::kCrashed && outcome.status == SIGKILL)
    throw std::runtime_error("a process was killed from outside; is the machine short of memory?");
  if (!canStartMoreProcesses())
    throw std::runtime_error("this machine allows no more processes (ulimit -u)");
}

}  // namespace parlor

#include "tools/engine/process/parallel.h"

#include <sched.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <climits>
#include <fstream>
#include <mutex>
#include <thread>

#include "tools/engine/process/process.h"
#include "tools/engine/process/progress.h"

namespace parlor {
namespace {

constexpr long long kNoCoreLimit = INT_MAX;

// None if there is no such file.
Strings linesOfSystemFile(const fs::path& path) {
  std::ifstream file(path);
  Strings lines;
  for (std::string line; std::getline(file, line);) lines.push_back(line);
  return lines;
}

// The files hold a time and the period that it is for. "max" and -1 mean no limit.
long long coresOfQuota(const std::vector<fs::path>& files) {
  Strings words;
  for (const fs::path& file : files) append(words, splitWords(join(linesOfSystemFile(file), " ")));
  if (words.size() != 2) return kNoCoreLimit;
  const long long time = parseInteger(words[0]).value_or(0);
  const long long period = parseInteger(words[1]).value_or(0);
  return time > 0 && period > 0 ? (time + period - 1) / period : kNoCoreLimit;
}

// The quota of any group above this process holds too. A container sees its own group as the top.
long long coresOfControlGroups() {
  const fs::path top = "/sys/fs/cgroup";
  long long cores = kNoCoreLimit;
  for (const std::string& line : linesOfSystemFile("/proc/self/cgroup")) {
    const Strings fields =
        split(line, ':');  // A number, the controllers (none in version 2), a path.
    if (fields.size() < 3 || !(fields[1].empty() || contains(split(fields[1], ','), "cpu")))
      continue;
    for (fs::path group = fs::path(fields[2]).relative_path();; group = group.parent_path()) {
      const fs::path version1 = top / "cpu" / group;
      cores =
          std::min({cores, coresOfQuota({top / group / "cpu.max"}),
                    coresOfQuota({version1 / "cpu.cfs_quota_us", version1 / "cpu.cfs_period_us"})});
      if (group.empty()) break;
    }
  }
  return cores;
}

// Slurm binds a task to its cores only where a plugin for that is set up. It sets the first of
// these only for --cpus-per-task.
long long coresOfSlurm() {
  for (const char* name : {"SLURM_CPUS_PER_TASK", "SLURM_CPUS_ON_NODE"}) {
    const long long cores = parseInteger(environmentVariable(name)).value_or(0);
    if (cores > 0) return cores;
  }
  return kNoCoreLimit;
}

long long coresOfAffinity() {
  std::array<cpu_set_t, 8> cores{};  // One is too small for a machine with over 1024.
  if (sched_getaffinity(0, sizeof cores, cores.data()) < 0) return 1;
  return CPU_COUNT_S(sizeof cores, cores.data());
}

}  // namespace

int availableCores() {
  return static_cast<int>(std::min({coresOfAffinity(), coresOfSlurm(), coresOfControlGroups()}));
}

void inParallel(size_t count, int jobs, const std::function<void(size_t)>& work,
                std::string_view label) {
  std::atomic<size_t> next = 0;
  std::atomic<size_t> done = 0;
  std::optional<Progress> progress;
  if (!label.empty())
    progress.emplace([&] { return cat(label, ": ", done.load(), " of ", count); });
  std::exception_ptr failure;
  std::once_flag failed;
  const auto worker = [&] {
    try {
      for (size_t i = 0; (i = next++) < count; ++done) {
        throwIfInterrupted();
        work(i);
      }
    } catch (...) {
      next = count;
      std::call_once(failed, [&] { failure = std::current_exception(); });
    }
  };
  std::vector<std::jthread> threads;
  while (threads.size() < std::min<size_t>(jobs, count)) threads.emplace_back(worker);
  threads.clear();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace parlor

#include "tools/engine/process/usage.h"

#include <fcntl.h>
#include <unistd.h>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"
#include "tools/engine/base/text.h"

namespace parlor {
namespace {

// The fields of /proc/PID/stat, by their numbers in proc(5).
enum Field {
  kState = 3,
  kUser = 14,
  kSystem,
  kChildrensUser,
  kChildrensSystem,
  kThreads = 20,
  kResident = 24
};

void add(pid_t pid, bool withChildren, Usage& usage) {
  std::string text;
  Descriptor(open(cat("/proc/", pid, "/stat").c_str(), O_RDONLY | O_CLOEXEC)).readInto(text);
  const Strings fields = splitWords(text.substr(text.rfind(')') + 1));
  if (fields.size() <= kResident - kState) return;
  const auto field = [&](Field number) {
    return parseInteger(fields[number - kState]).value_or(0);
  };
  long long ticks = field(kUser) + field(kSystem);
  if (withChildren) ticks += field(kChildrensUser) + field(kChildrensSystem);
  usage.cpuSeconds += static_cast<double>(ticks) / static_cast<double>(sysconf(_SC_CLK_TCK));
  usage.asleep &= fields[0] != "R" && fields[0] != "D";
  usage.threads = std::max(usage.threads, field(kThreads));
  usage.memoryMb += field(kResident) * sysconf(_SC_PAGESIZE) >> 20;
  usage.processes += fields[0] == "Z" ? 0 : 1;
}

}  // namespace

Usage usageOf(pid_t pid) {
  Usage usage;
  add(pid, false, usage);
  return usage;
}

Usage usageOfSession(pid_t leader) {
  Usage usage;
  std::error_code error;
  for (fs::directory_iterator entry("/proc", error); entry != end(entry); entry.increment(error)) {
    const auto pid =
        static_cast<pid_t>(parseInteger(entry->path().filename().native()).value_or(0));
    if (pid > 0 && getsid(pid) == leader) add(pid, true, usage);
  }
  return usage;
}

}  // namespace parlor

#include "tools/engine/explain/refusals.h"

#include <array>

namespace parlor {
namespace {

struct Purpose {
  std::string_view calls;
  std::string_view words;  // To follow "tried to".
};

constexpr std::array<Purpose, 11> kPurposes = {
    {{"socket socketpair connect bind listen accept accept4", "use the network or a socket"},
     {"kill tkill tgkill rt_sigqueueinfo", "send a signal that is not allowed"},
     {"link linkat symlink symlinkat", "make a link to a file"},
     {"chmod fchmod fchmodat", "change a file's permissions"},
     {"utime utimes utimensat", "change a file's time"},
     {"chown fchown lchown fchownat", "change a file's owner"},
     {"shmget shmat semget msgget mq_open memfd_create", "share memory or messages"},
     {"setsid setpgid", "start a new group of processes"},
     {"setpriority sched_setaffinity sched_setscheduler", "choose when or where it runs"},
     {"ioctl", "control a terminal or a device"},
     {"ptrace", "watch another process"}}};

std::string_view purposeOf(const std::string& call) {
  for (const Purpose& purpose : kPurposes) {
    if (contains(splitWords(purpose.calls), call)) return purpose.words;
  }
  return "ask the system for something special";
}

Strings firstFew(const Strings& all) {
  constexpr size_t kMostNamed = 5;
  Strings few;
  for (const std::string& item : all) {
    if (few.size() < kMostNamed && !contains(few, item)) few.push_back(item);
  }
  return few;
}

}  // namespace

std::string explainRefusals(const Strings& calls, const Strings& paths) {
  Strings lines;
  for (const std::string& path : firstFew(paths))
    lines.push_back(cat("Your program tried to use ", quote(path), ", outside its own folder."));
  if (!paths.empty())
    lines.emplace_back("That is refused in the tests. Use a plain file name, with no folder.");
  for (const std::string& call : firstFew(calls))
    lines.push_back(cat("Your program tried to ", purposeOf(call), " (", call, ")."));
  if (!calls.empty())
    lines.emplace_back("That is refused in the tests. Do without it, or ask your instructor.");
  return join(lines, "\n");
}

}  // namespace parlor

// What the kernel says of running processes. Without /proc they seem asleep and small.
#pragma once

#include <sys/types.h>

namespace parlor {

struct Usage {
  bool asleep = true;
  double cpuSeconds = 0;
  long long threads = 0;
  long long memoryMb = 0;
  long long processes = 0;
};

Usage usageOf(pid_t pid);

// Of all the processes in the session that `leader` started, with those that have ended.
Usage usageOfSession(pid_t leader);

}  // namespace parlor

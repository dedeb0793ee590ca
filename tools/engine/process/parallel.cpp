#include "tools/engine/process/parallel.h"

#include <sched.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <mutex>
#include <thread>

#include "tools/engine/process/process.h"

namespace parlor {

int availableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

void inParallel(size_t count, int jobs, const std::function<void(size_t)>& work,
                std::string_view label) {
  const bool showsProgress = !label.empty() && isatty(STDERR_FILENO) != 0;
  std::atomic<size_t> next = 0;
  std::atomic<size_t> done = 0;
  const auto show = [&](const std::string& text) {
    if (showsProgress) std::fputs(("\r\x1b[K" + text).c_str(), stderr);
  };
  std::exception_ptr failure;
  std::once_flag failed;
  const auto worker = [&] {
    try {
      for (size_t i = 0; (i = next++) < count; ++done) {
        show(cat(label, ": ", done.load(), " of ", count));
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
  show("");
  if (failure) std::rethrow_exception(failure);
}

}  // namespace parlor

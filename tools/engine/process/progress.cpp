#include "tools/engine/process/progress.h"

#include <unistd.h>

#include <condition_variable>
#include <cstdio>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

bool isStoppedWithin(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::mutex unshared;
  std::unique_lock lock(unshared);
  return std::condition_variable_any().wait_for(lock, stop, time,
                                                [&] { return stop.stop_requested(); });
}

// A terminal has one line, which is wiped in the end. A log gets a dot while the text is the same.
void tick(const std::stop_token& stop, const std::function<std::string()>& describe) {
  using namespace std::chrono_literals;
  if (isStoppedWithin(500ms, stop)) return;
  const bool isTerminal = isatty(STDERR_FILENO) != 0;
  std::string shown;
  int seconds = 0;
  do {
    const std::string text = isTerminal ? cat(describe(), " (", ++seconds, " s)") : describe();
    const char* const start = isTerminal ? "\r" : shown.empty() ? "" : "\n";
    std::fputs(text == shown ? "." : (start + text).c_str(), stderr);
    shown = text;
  } while (!isStoppedWithin(1s, stop));
  std::fputs(isTerminal ? cat('\r', std::string(shown.size(), ' '), '\r').c_str() : "\n", stderr);
}

}  // namespace

Progress::Progress(std::function<std::string()> describe) : ticker_(tick, std::move(describe)) {}

}  // namespace parlor

#include "tools/engine/process/process.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <thread>

#include "tools/engine/process/child.h"

namespace parlor {
namespace {

std::atomic<bool> interrupted = false;

// A file in memory that nobody can change. Unlike a pipe, it cannot block the writer.
Descriptor fileHolding(std::string_view contents) {
  if (contents.empty()) return Descriptor(check(open("/dev/null", O_RDONLY), "open /dev/null"));
  constexpr std::string_view kWhat = "hold a program's input";
  Descriptor file(check(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), kWhat));
  file.writeAll(contents, kWhat);
  check(fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK), kWhat);
  check(lseek(file.get(), 0, SEEK_SET), kWhat);
  return file;
}

}  // namespace

Outcome run(const Command& command, std::string_view input) {
  const Descriptor source = fileHolding(input);
  Pipe output;
  Pipe errors;
  Child child(command, {source.get(), output.writer.get(), errors.writer.get(),
                        std::move(output.reader), std::move(errors.reader)});
  for (int wakings = 0; !child.ended(); ++wakings) {
    // Waking for each of many flushed lines would cost more than the program does.
    if (wakings > 10) std::this_thread::sleep_for(std::chrono::microseconds(300));
    child.advance(std::chrono::milliseconds(10));
  }
  return child.outcome();
}

std::string_view verdictOf(Outcome::Kind kind) {
  constexpr std::array<std::string_view, 8> kVerdicts = {
      "failed",       "crash",      "time limit",    "memory limit",
      "output limit", "disk limit", "process limit", "time limit"};
  return kVerdicts.at(static_cast<size_t>(kind));
}

std::string describe(const Outcome& outcome, const Limits& limits) {
  switch (outcome.kind) {
    case Outcome::Kind::kExited:
      return outcome.status == 0 ? "ended." : cat("ended with exit status ", outcome.status, ".");
    case Outcome::Kind::kCrashed:
      return cat("crashed (", strsignal(outcome.status), ").");
    case Outcome::Kind::kTime:
      return cat("ran for too long (over ", limits.cpuSeconds,
                 " s of processor time) and was stopped. Is there a loop that never ends?");
    case Outcome::Kind::kMemory:
      return cat("used too much memory (over ", limits.memoryMb,
                 " MB) and was stopped. Does something grow without end?");
    case Outcome::Kind::kOutput:
      return cat("printed too much (over ", outcome.output.size() >> 10,
                 " KB) and was stopped. Is there a loop that prints and never ends?");
    case Outcome::Kind::kDisk:
      return cat("wrote too much to disk (over ", limits.diskMb,
                 " MB) and was stopped. Is there a loop that writes and never ends?");
    case Outcome::Kind::kProcesses:
      return cat(limits.processes > 1 ? cat("started over ", limits.processes, " processes")
                                      : "tried to start another process",
                 ", or too many threads (over ", limits.threads, "), and was stopped.");
    case Outcome::Kind::kStuck:
      return "was waiting for something that never came, and was stopped.";
  }
  return "";
}

void stopOnInterrupt() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    // Under nohup a hang-up stays ignored.
    const auto before = std::signal(number, [](int) { interrupted = true; });
    if (before == SIG_IGN && number == SIGHUP) std::signal(number, SIG_IGN);
  }
}

void throwIfInterrupted() {
  if (interrupted) throw Interrupted();
}

}  // namespace parlor

// Runs a child process under limits. No shell is involved, and the child is always reaped.
#pragma once

#include <sys/types.h>

#include <functional>
#include <memory>
#include <optional>

#include "tools/engine/base/files.h"
#include "tools/engine/base/run_limits.h"
#include "tools/engine/base/system.h"
#include "tools/engine/base/text.h"

namespace parlor {

// The parent's end of a confinement that lets it hear of each call that is refused.
class Listener {
 public:
  virtual ~Listener() = default;

  // Once the program has started: what becomes readable while it waits for answer(), or -1.
  virtual int descriptor() = 0;
  virtual void answer() = 0;
};

struct Command {
  Strings arguments;                   // The first is the program; a bare name is found on PATH.
  fs::path folder;                     // Where it runs; empty for here. diskMb counts this folder.
  std::optional<Strings> environment;  // NAME=VALUE; by default this process's.
  Limits limits;
  size_t replyKb = 0;  // On a terminal, the most that it may print between two inputs; 0 for any.
  bool sanitized = false;  // Sanitizers reserve more address space than any limit allows.

  // Runs in the child just before the program, so it may only make system calls. If it returns
  // false, with errno set, the program does not start.
  std::function<bool()> confine;
  int extraDescriptor = -1;                      // The program gets it as descriptor 3.
  std::optional<std::pair<uid_t, gid_t>> user;   // Whom `confine` becomes.
  std::shared_ptr<TemporaryFolder> ownedFolder;  // Kept for as long as the command is.

  // For Confinement::confine().
  fs::path temporary;      // A second folder of its own, in `ownedFolder`. diskMb counts it too.
  bool needsProc = false;  // It does not work properly without /proc.
  std::shared_ptr<Strings> refusedCalls;  // If set, it gets the name of each.

  // From Confinement::confine().
  std::shared_ptr<Listener> listener;
  bool sharesFiles = false;  // It can use the folders that are open to all, such as /tmp.
};

struct Outcome {
  enum class Kind { kExited, kCrashed, kTime, kMemory, kOutput, kDisk, kProcesses, kStuck };
  Kind kind = Kind::kExited;
  int status = 0;  // The exit status, or the signal of a crash.
  std::string output;
  std::string errors;  // Empty on a terminal, where both streams are `output`.
  double cpuSeconds = 0;

  bool succeeded() const { return kind == Kind::kExited && status == 0; }
};

// "crash", "time limit" and so on.
std::string_view verdictOf(Outcome::Kind kind);

// What happened, in plain words, to follow a subject: "used too much memory (over 256 MB)...".
std::string describe(const Outcome& outcome, const Limits& limits);

// Runs a command to its end, with `input` as its standard input.
Outcome run(const Command& command, std::string_view input = "");

// The program that a name stands for, or "".
fs::path findProgram(const std::string& name,
                     std::string_view folders = environmentVariable("PATH", "/usr/bin:/bin"));

// After stopOnInterrupt(), Ctrl-C or SIGTERM makes all waiting for children throw Interrupted, so
// that destructors clean up.
struct Interrupted {};
void stopOnInterrupt();
void throwIfInterrupted();

}  // namespace parlor

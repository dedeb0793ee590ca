// A running child and its limits: what run() and Terminal share.
#pragma once

#include <chrono>

#include "tools/engine/process/process.h"

namespace parlor {

// The descriptors that a child gets, and those on which its output arrives.
struct Streams {
  int input;
  int output;
  int errors;
  Descriptor outputSource;
  Descriptor errorSource;  // May be closed.
};

// Starts the command as the leader of a new session, with these three descriptors and no others.
pid_t spawn(const Command& command, int input, int output, int errors);

class Child {
 public:
  // Throws if the program cannot be started. `command` must outlive the child.
  Child(const Command& command, Streams streams);
  ~Child();
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;

  // Waits up to `patience` for output or the end, and stops the child if it is over a limit.
  // Returns whether there was output.
  bool advance(std::chrono::microseconds patience);

  // Takes the output that is there, without waiting.
  bool collect();

  // Says that the child has just been given something to do.
  void restartClocks();

  pid_t pid() const { return pid_; }
  int outputDescriptor() const { return streams_.outputSource.get(); }  // -1 once it is closed.
  bool ended() const { return ended_; }
  double idleSeconds() const { return idleSeconds_; }
  const Outcome& outcome() const { return outcome_; }

 private:
  using Clock = std::chrono::steady_clock;

  bool collect(Descriptor& source, std::string& text);
  std::optional<Outcome::Kind> brokenLimit();
  void finish(std::optional<Outcome::Kind> brokenLimit);

  const Command& command_;
  Streams streams_;
  pid_t pid_;
  Descriptor exitNotice_;  // Readable once the child has ended, where the system offers that.
  bool ended_ = false;
  Outcome outcome_;
  Clock::time_point lastCheck_ = Clock::now();
  size_t replyStart_ = 0;  // In the output.
  double idleSeconds_ = 0;
  double wallSeconds_ = 0;
};

}  // namespace parlor

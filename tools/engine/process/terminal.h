#pragma once

#include "tools/engine/process/child.h"

namespace parlor {

// A program on a pseudo-terminal that does not echo.
class Terminal {
 public:
  explicit Terminal(Command command);

  // Lets the program run until it waits for input or ends. Returns what it printed meanwhile.
  std::string listen();

  void send(std::string_view keys);

  bool ended() const { return child_->ended(); }
  const Outcome& outcome() const { return child_->outcome(); }
  const Command& command() const { return command_; }

  // Whether waiting ever had to be guessed from a pause.
  bool guessed() const { return guessed_; }

 private:
  bool isWaiting();
  bool isBlockedInRead() const;
  std::string readsFinished() const;  // "" if the kernel does not tell.
  std::string askKernel(const Descriptor& file) const;

  Command command_;
  Descriptor keyboard_;    // Our end.
  Descriptor programEnd_;  // Kept open, to see whether the program has taken what was typed.
  std::optional<Child> child_;
  Descriptor currentCall_;  // /proc/PID/syscall
  Descriptor counters_;     // /proc/PID/io
  std::string readsBeforeTyping_;
  size_t heard_ = 0;
  bool guessed_ = false;
};

}  // namespace parlor

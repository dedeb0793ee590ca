// Passes streams on from one process to another, without ever waiting for either.
#pragma once

#include "tools/engine/process/process.h"

namespace parlor {

// Writes as much of `text` after `sent` as the descriptor takes now, and moves `sent` on. What
// nobody is left to read counts as sent. Returns whether all is. SIGPIPE must be ignored.
bool passOn(const std::string& text, size_t& sent, int descriptor);

// Gives a program another process's input, and keeps a copy. It takes from that input only what the
// program has read, so a shell's `while read` loop still finds the rest.
class InputTap {
 public:
  explicit InputTap(int source);
  int descriptor() const { return pipe_ ? pipe_->reader.get() : source_; }  // For the program.
  void advance();
  const std::string& copy() const { return copy_; }

 private:
  int source_;
  std::optional<Pipe> pipe_;
  long offered_ = 0;  // Bytes that are in both pipes.
  std::string copy_;
};

// A program and its judge, each of which read what the other printed.
struct Conversation {
  struct Turn {
    bool isJudges = false;
    std::string text;
  };
  std::optional<Outcome> program;  // Nothing if it was stopped because the judge had refused it.
  Outcome judge;
  std::vector<Turn> turns;
};

// `acceptance` is the exit status with which the judge accepts. Its idle limit holds only once the
// program has ended.
Conversation converse(const Command& program, Command judge, int acceptance);

}  // namespace parlor

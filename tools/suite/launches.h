// Runs the student's programs for the course's script, which calls them through runtime/launcher.c.
//
// The script is trusted and unconfined. Each program that it starts runs confined, in a copy of the
// script's folder without the script, its `with` and its report. What the program writes there is
// then copied back, but for what could change how the script judges.
#pragma once

#include <atomic>
#include <list>
#include <mutex>
#include <thread>

#include "tools/suite/session.h"

namespace parlor {

class Launches {
 public:
  struct Launch {
    RecordedRun run;
    Outcome outcome;
  };

  // Puts a launcher for each of `programs` into the script's folder; null is for one that did not
  // build. `scriptsOutput` is the pipe of the script's own standard output.
  Launches(const Driver& driver, const Command& script, int scriptsOutput,
           std::map<std::string, const Program*> programs);

  void acceptNew();                                   // Does not wait.
  bool wasBusy() { return isBusy_.exchange(false); }  // A program has run since the last call.

  // Call it once the script has ended. They are in the order in which they began.
  std::vector<Launch> finish();
  const Strings& changedFiles() const { return changed_; }

 private:
  struct Request;

  void serve(const Descriptor& launcher, std::optional<Launch>& launch);
  bool isScripts(const std::string& name) const;
  RunOptions optionsFor(const Request& request) const;
  void copyBack(const Launch& launch, const Files& left);

  const Driver& driver_;
  const Command& script_;
  ino_t scriptsOutput_;
  std::map<std::string, const Program*> programs_;
  TemporaryFolder own_;  // The launcher and its socket.
  Descriptor socket_;
  std::atomic<bool> isBusy_ = false;
  std::mutex sharing_;  // For the session, the script's folder, and the next two.
  Strings changed_;
  std::exception_ptr trouble_;
  std::list<std::optional<Launch>> launches_;
  std::list<std::jthread> servers_;  // Last, so that they end first.
};

}  // namespace parlor

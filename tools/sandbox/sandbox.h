// Confines all that touches a student's files. docs/security.md says what is promised.
#pragma once

#include "tools/process/process.h"

namespace parlor {

// The means of isolation that are in use.
struct Isolation {
  bool landlock = false;  // For files.
  bool seccomp = false;   // For system calls.
  bool ownUser = false;   // Only root can do this.

  // All that this machine offers. PARLOR_NO_LANDLOCK=1 acts as a kernel without Landlock.
  static Isolation available();

  // "landlock+seccomp+user", or "none"; and back.
  std::string name() const;
  static Isolation named(std::string_view name);
};

enum class Profile {
  kProgram,  // A student's: it may start threads, but no process.
  kTool,     // A compiler or git: it may fork, but not leave its process group.
};

// The sandbox for one student's work, all of which happens below `folder`.
class Sandbox {
 public:
  Sandbox(Isolation isolation, const fs::path& folder);

  // Changes `command` so that it can use only its own folder, its program, the system's libraries
  // (a tool also the system's programs and headers), and `readable`.
  void confine(Command& command, Profile profile, const std::vector<fs::path>& readable = {}) const;

  // A confined command for one of the system's tools, with a fixed environment.
  Command tool(Strings arguments, const fs::path& folder, const Limits& limits,
               const std::vector<fs::path>& readable = {}) const;

  // Whether a confined tool can read this file.
  bool canRead(const fs::path& file) const;

  const fs::path& folder() const { return folder_; }

 private:
  Isolation isolation_;
  fs::path folder_;
  uid_t firstUser_ = 0;  // Programs run as this user, tools as the next; both in this group.
};

}  // namespace parlor

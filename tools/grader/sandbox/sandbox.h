// Confines all that touches a student's files. docs/security.md says what is promised.
#pragma once

#include "tools/engine/process/confinement.h"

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

// The sandbox for one student's work, all of which happens below `folder`.
class Sandbox : public Confinement {
 public:
  Sandbox(Isolation isolation, const fs::path& folder);

  void confine(Command& command, Profile profile, const Paths& readable) const override;

  // Whether a confined tool can read this file.
  bool canRead(const fs::path& file) const;

 private:
  Isolation isolation_;
  uid_t firstUser_ = 0;  // Programs run as this user, tools as the next; both in this group.
};

}  // namespace parlor

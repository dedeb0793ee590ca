// Confines all that touches a student's files. docs/security.md says what is promised.
#pragma once

#include "tools/engine/process/confinement.h"
#include "tools/grader/sandbox/jails.h"

namespace parlor {

// The means of isolation that are in use.
struct Isolation {
  bool landlock = false;  // For files.
  bool seccomp = false;   // For system calls.
  bool ownUser = false;   // Only root can do this.

  // Without Landlock, root makes a private view of the files in one of these ways.
  bool mounts = false;  // For everything.
  bool chroot = false;  // Only for programs that need no /proc and start no others.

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
  bool isAlwaysPrivate() const override;

  // Whether a confined tool can read this file.
  bool canRead(const fs::path& file) const;

 private:
  // The step that takes the command into its view; empty if it gets none.
  std::function<bool()> viewFor(const Command& command, Profile profile,
                                const Paths& readable) const;

  Isolation isolation_;
  uid_t firstUser_ = 0;  // Programs run as this user, tools as the next; both in this group.
  mutable Jails jails_{*this};
};

}  // namespace parlor

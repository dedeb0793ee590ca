// A private view of the files where root may chroot but not mount, as in Docker. A run's own folder
// is its root, and gets the libraries that the program needs. There can be no /proc in it.
#pragma once

#include <map>

#include "tools/engine/process/confinement.h"

namespace parlor {

bool canMakeJails();

class Jails {
 public:
  explicit Jails(const Confinement& confinement) : confinement_(confinement) {}

  // Makes the command's `ownedFolder` fit to be its root. Only what is below `visible` gets there.
  void furnish(const Command& command, const Paths& visible);

 private:
  Paths needsOf(const fs::path& program, const Paths& visible) const;
  const fs::path& copyOf(const fs::path& file);

  const Confinement& confinement_;
  std::map<fs::path, Paths> needs_;  // By program.
  // The system's files may be on another disk, so it is copies that each root links to.
  std::optional<TemporaryFolder> store_;
  std::map<fs::path, fs::path> copies_;
};

}  // namespace parlor

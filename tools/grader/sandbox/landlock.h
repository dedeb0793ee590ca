// Which files a process may use, through the kernel's Landlock.
#pragma once

#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"

namespace parlor {

bool hasLandlock();

// Whether it also keeps signals from leaving the sandbox, as it does from Linux 6.12.
bool landlockFencesSignals();

// Permission to use a file, or all below a folder. A path that does not exist grants nothing.
struct Grant {
  Grant(const fs::path& path, bool writable);
  Descriptor place;
  uint64_t rights = 0;
};

using Grants = std::vector<Grant>;

// Confines the calling process to the grants, and to its own folder in /proc. With `streams` it may
// also open its standard streams by name. It makes only system calls, so it is safe between fork
// and exec.
bool enterLandlock(const Grants& shared, const Grants& own, bool streams);

}  // namespace parlor

// Folders and locks that do not outlast their process for long, however it ends.
#pragma once

#include <optional>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"

namespace parlor {

// A temporary folder that other users may pass through but not list. Making one removes those
// that killed runs left behind.
class Scratch {
 public:
  Scratch();
  const fs::path& path() const { return folder_->path(); }

 private:
  Descriptor lock_;  // First, so that it is held until the folder is gone.
  std::optional<TemporaryFolder> folder_;
};

// Locks a file or folder for as long as the result lives. It is closed if another process has the
// lock.
Descriptor tryLock(const fs::path& path);

}  // namespace parlor

// A private view of the files, made of mounts. It takes root with CAP_SYS_ADMIN.
#pragma once

#include "tools/engine/process/confinement.h"

namespace parlor {

bool canMount();

class MountedView {
 public:
  // It holds those of `visible` that exist, under their own names, with /proc and the standard
  // streams. Their modes still decide who may write. A process starts in `folder`.
  MountedView(const Paths& visible, const fs::path& folder);

  // Takes the calling process there. It makes only system calls, so it is safe between fork and
  // exec.
  bool enter() const;

 private:
  struct Step {
    enum class Kind { kFolder, kFile, kLink, kMount };
    Kind kind;
    fs::path place;
    fs::path source;  // Of a link or a mount.
  };

  void add(Step::Kind kind, const fs::path& path, const fs::path& source = {});
  static bool take(const Step& step);

  std::vector<Step> steps_;
  fs::path folder_;
};

}  // namespace parlor

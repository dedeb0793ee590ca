// Reads what a program left in a folder of its own. It may have made links and pipes there, and may
// still be changing them, so only regular files are read and no link is followed.
#pragma once

#include "tools/engine/base/files.h"

namespace parlor {

Files readLeftFolder(const fs::path& folder);

// "" if there is no such file. The program must be unable to replace the folders above it.
std::string readLeftFile(const fs::path& file);

}  // namespace parlor

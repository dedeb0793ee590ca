// What lies below a prefix: bin/parlor, its bash completion, and Parlor's own files in
// share/parlor.
#pragma once

#include "tools/formats/output.h"

namespace parlor {

// The solutions and hidden tests. The rest stays open, since the sandbox's users run some of it.
inline constexpr std::string_view kSecrets = "share/parlor/tests/";

bool isProgram(std::string_view contents);

// Parlor's own files in this folder. An installation may also hold an instructor's.
Files readKit(const fs::path& kit);

// All files below the prefix.
Files installationOf(Files kit);

// Puts these in place of the earlier installation, which stays whole if that fails or is killed.
// Throws UsageError if a file that Parlor did not write is in the way.
void writeInstallation(const fs::path& prefix, const Files& files, Readers readers);

}  // namespace parlor

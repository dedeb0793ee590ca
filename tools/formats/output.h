// The files and folders that a user names for Parlor to write. Parlor overwrites only what it
// wrote, and writes all or nothing.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// Throws UsageError unless nothing can be lost at this path: it is free or empty, or it is a file
// as writeOutput() left it. The functions below call this, so call it only to refuse early.
void guardOutput(const fs::path& path);
bool canBeOverwritten(const fs::path& path);
bool hasReceipt(const fs::path& path);  // writeOutput() or leaveReceipt() has been there.
void leaveReceipt(const fs::path& folder);

enum class Readers { kOwner, kEveryone };

// Beside the file it leaves the hidden `.NAME.parlor`, by which it knows the file again.
void writeOutput(const fs::path& file, std::string_view contents,
                 Readers readers = Readers::kOwner);

void writeOutputFolder(const fs::path& folder, const Files& files, Readers readers,
                       const Strings& executables = {});

// Takes away what other users may do with a file or folder. One that its group may write, and
// nobody else may use, was shared on purpose and stays so.
void closeToOthers(const fs::path& path);

}  // namespace parlor

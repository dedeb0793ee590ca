// Reads and writes archives, with libarchive.
#pragma once

#include <functional>

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// Why an archive cannot be read, as the end of a sentence: "is protected by a password".
struct BadArchive : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One entry of an archive or a folder.
struct Entry {
  enum class Kind { kFile, kFolder, kLink };  // Devices and pipes count as links.
  std::string name;                           // As stored, but in UTF-8. Not safe to write.
  Kind kind = Kind::kFile;
  size_t size = 0;  // As declared.
  // The next `count` bytes, or fewer at the end. Valid only during the visit.
  std::function<std::string(size_t count)> read;
};

using EntryVisitor = std::function<void(const Entry&)>;

// Visit each entry of a zip, tar (plain, gz, bz2, xz, zst), 7z or rar archive, whatever the archive
// is called. A lone compressed file, such as maze.c.gz, is one entry with no name and no size.
// They throw BadArchive, or std::system_error for a file that cannot be opened.
void visitArchive(const fs::path& file, const EntryVisitor& visit);
void visitArchiveBytes(std::string_view bytes, const EntryVisitor& visit);

// All files of a trusted archive.
Files readArchive(const fs::path& file);

// The bytes of a .zip or a .tar.gz, by the name of `file`. The same files give the same bytes (for
// a zip, which holds local times, within one time zone). Only whoever unpacks it can use the
// `closedFolders`, whose names end in "/".
std::string packArchive(const fs::path& file, const Files& files, const Strings& executables = {},
                        const Strings& closedFolders = {});

// For a file of Parlor's own. One that a user names goes through writeOutput().
inline void writeArchive(const fs::path& file, const Files& files) {
  replaceFile(file, packArchive(file, files));
}

bool startsLikeArchive(std::string_view bytes);  // The first 512 are enough.
bool isArchiveName(std::string_view name);
std::string withoutArchiveExtension(std::string_view name);  // "ada.tar.gz" gives "ada".

}  // namespace parlor

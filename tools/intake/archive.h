// Reads and writes archives, with libarchive.
#pragma once

#include <functional>

#include "tools/base/files.h"
#include "tools/base/text.h"

namespace parlor {

// Why an archive cannot be read, as the end of a sentence: "is protected by a password".
struct BadArchive : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// One entry of an archive or a folder. Folders themselves are not entries.
struct Entry {
  std::string name;     // As stored, but in UTF-8. Not safe to write: see safePath().
  bool regular = true;  // False for a link or a device.
  long long modified = 0;
  // The contents, cut after `limit + 1` bytes. Call it at most once, during the visit.
  std::function<std::string(size_t limit)> read;
};

using EntryVisitor = std::function<void(const Entry&)>;

// Visit each entry of a zip, tar (plain, gz, bz2, xz, zst), 7z or rar archive, whatever the archive
// is called. They throw BadArchive.
void visitArchive(const fs::path& file, const EntryVisitor& visit);
void visitArchiveBytes(std::string_view bytes, const EntryVisitor& visit);

// All files of a trusted archive.
Files readArchive(const fs::path& file);

// Writes a .zip or a .tar.gz, by the name of `file`. The same files give the same bytes.
void writeArchive(const fs::path& file, const Files& files, const Strings& executables = {});

bool isArchiveName(std::string_view name);
std::string withoutArchiveExtension(std::string_view name);  // "ada.tar.gz" gives "ada".

}  // namespace parlor

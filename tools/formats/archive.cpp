#include "tools/formats/archive.h"

#include <archive.h>
#include <archive_entry.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <memory>

#include "tools/engine/base/system.h"
#include "tools/formats/code_page.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

using namespace std::string_view_literals;
using Handle = std::unique_ptr<archive, int (*)(archive*)>;

constexpr size_t kBlock = 16 << 10;
constexpr size_t kEmptyZipSize = 22;  // libarchive takes a zip with no entries for a damaged one.
constexpr time_t kFixedTime = 1'577'880'000;  // Noon, 1 January 2020, UTC.

// libarchive converts names to the thread's locale, and loses those that do not fit in it.
class Utf8Locale {
 public:
  Utf8Locale() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    previous_ = uselocale(utf8);
  }
  ~Utf8Locale() { uselocale(previous_); }

 private:
  locale_t previous_;
};

std::string errorOf(archive* handle) {
  const char* const message = archive_error_string(handle);
  return message != nullptr ? printable(trim(message)) : "cut short";
}

[[noreturn]] void failToRead(archive* reader) {
  const std::string error = errorOf(reader);
  // archive_read_has_encrypted_entries() crashes on an archive that did not open.
  if (contains(lowerCase(error), "encrypt") || contains(lowerCase(error), "passphrase")) {
    throw BadArchive("is protected by a password");
  }
  throw BadArchive(cat("is damaged or incomplete (", error, ")"));
}

Entry::Kind kindOf(archive_entry* header, std::string_view name) {
  const auto type = archive_entry_filetype(header);
  if (type == AE_IFDIR || name.ends_with('\\')) return Entry::Kind::kFolder;
  const bool plain = type == AE_IFREG && archive_entry_hardlink(header) == nullptr;
  return plain ? Entry::Kind::kFile : Entry::Kind::kLink;
}

std::string readData(archive* reader, size_t count) {
  std::string bytes;
  while (bytes.size() < count) {
    const size_t had = bytes.size();
    bytes.resize(had + std::min(kBlock, count - had));
    const la_ssize_t got = archive_read_data(reader, bytes.data() + had, bytes.size() - had);
    if (got < 0) failToRead(reader);
    bytes.resize(had + got);
    if (got == 0) break;
  }
  return bytes;
}

using Opener = std::function<int(archive*)>;

Handle openToRead(const Opener& open) {
  Handle handle(archive_read_new(), archive_read_free);
  // Not "all": that would start outside programs, and take half a zip for a whole one.
  for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd,
                             archive_read_support_format_zip_seekable,
                             archive_read_support_format_tar, archive_read_support_format_7zip,
                             archive_read_support_format_rar, archive_read_support_format_rar5,
                             archive_read_support_format_empty, archive_read_support_format_raw}) {
    support(handle.get());
  }
  if (open(handle.get()) < ARCHIVE_WARN) failToRead(handle.get());
  return handle;
}

// Null at the end.
archive_entry* nextHeader(archive* reader) {
  archive_entry* header = nullptr;
  const int status = archive_read_next_header(reader, &header);
  if (status == ARCHIVE_EOF) return nullptr;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) failToRead(reader);
  return header;
}

// One name is too short to tell it, so this reads them all.
std::string codePageOfZip(const Opener& open) {
  constexpr size_t kEnough = 64 << 10;
  const Handle handle = openToRead(open);
  std::string names;
  while (archive_entry* const header = nextHeader(handle.get())) {
    const char* const name = archive_entry_pathname(header);
    if (name != nullptr && !isUtf8(name)) names += cat(name, '\n');
    if (names.size() > kEnough) break;
  }
  return codePageOfNames(names);
}

// Where slashes part the folders, a backslash after a foreign letter is the second half of a
// character that was misread. Taken for a folder's end, it would make one student of several.
std::string withoutHalfCharacters(std::string name) {
  for (size_t at = 1; at < name.size() && contains(name, "/"); ++at) {
    if (name[at] == '\\' && (name[at - 1] & 0x80) != 0) name[at] = '_';
  }
  return name;
}

void visitOpened(const Opener& open, const EntryVisitor& visit) {
  const Utf8Locale locale;
  const Handle handle = openToRead(open);
  archive* const reader = handle.get();
  std::string codePage;
  while (archive_entry* const header = nextHeader(reader)) {
    const int format = archive_format(reader) & ARCHIVE_FORMAT_BASE_MASK;
    const char* const stored = archive_entry_pathname(header);
    std::string name = stored == nullptr ? "unnamed" : stored;
    if (format == ARCHIVE_FORMAT_RAW) {
      if (archive_filter_code(reader, 0) == ARCHIVE_FILTER_NONE)
        throw BadArchive("is damaged or incomplete (Unrecognized archive format)");
      name.clear();
    } else if (!isUtf8(name)) {
      if (format == ARCHIVE_FORMAT_ZIP && codePage.empty()) codePage = codePageOfZip(open);
      name = withoutHalfCharacters(
          (codePage.empty() ? decodeText(name) : decodeText(name, codePage)).text);
    }
    visit({.name = name,
           .kind = kindOf(header, name),
           .size = static_cast<size_t>(std::max<la_int64_t>(archive_entry_size(header), 0)),
           .read = [&](size_t count) { return readData(reader, count); }});
  }
}

la_ssize_t appendTo(archive* /*writer*/, void* bytes, const void* block, size_t size) {
  static_cast<std::string*>(bytes)->append(static_cast<const char*>(block), size);
  return static_cast<la_ssize_t>(size);
}

}  // namespace

void visitArchive(const fs::path& file, const EntryVisitor& visit) {
  check(access(file.c_str(), R_OK), "read " + file.string());
  std::error_code absent;
  if (fs::file_size(file, absent) == kEmptyZipSize) return visitArchiveBytes(readFile(file), visit);
  visitOpened([&](archive* it) { return archive_read_open_filename(it, file.c_str(), kBlock); },
              visit);
}

void visitArchiveBytes(std::string_view bytes, const EntryVisitor& visit) {
  if (bytes.size() == kEmptyZipSize && bytes.starts_with("PK\5\6")) return;
  visitOpened([&](archive* it) { return archive_read_open_memory(it, bytes.data(), bytes.size()); },
              visit);
}

Files readArchive(const fs::path& file) {
  Files files;
  visitArchive(file, [&](const Entry& entry) {
    if (entry.kind == Entry::Kind::kFile) files[entry.name] = entry.read(std::string::npos);
  });
  return files;
}

std::string packArchive(const fs::path& file, const Files& files, const Strings& executables,
                        const Strings& closedFolders) {
  const std::string lowerName = lowerCase(file.filename().string());
  const bool zip = lowerName.ends_with(".zip");
  if (!zip && !lowerName.ends_with(".tar.gz") && !lowerName.ends_with(".tgz")) {
    throw UsageError(cat("The name ", file.string(), " must end in .zip or .tar.gz."));
  }
  const Utf8Locale locale;
  std::string bytes;
  const Handle handle(archive_write_new(), archive_write_free);
  archive* const writer = handle.get();
  const auto require = [&](la_ssize_t status) {
    if (status >= ARCHIVE_WARN) return;
    throw std::runtime_error(cat("could not write ", file.string(), ": ", errorOf(writer)));
  };
  require(zip ? archive_write_set_format_zip(writer)
              : archive_write_set_format_pax_restricted(writer));
  if (!zip) {
    require(archive_write_add_filter_gzip(writer));
    require(archive_write_set_options(writer, "gzip:!timestamp"));
  }
  archive_write_set_bytes_in_last_block(writer, 1);
  require(archive_write_open(writer, &bytes, nullptr, appendTo, nullptr));
  const auto add = [&](const std::string& name, const std::string& contents, mode_t mode) {
    const auto holdsIt = [&](const std::string& folder) { return name.starts_with(folder); };
    if (std::ranges::any_of(closedFolders, holdsIt)) mode &= ~077;
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> header(archive_entry_new(),
                                                                          archive_entry_free);
    archive_entry_set_pathname(header.get(), name.c_str());
    archive_entry_set_mode(header.get(), mode);
    archive_entry_set_size(header.get(), static_cast<la_int64_t>(contents.size()));
    archive_entry_set_mtime(header.get(), kFixedTime, 0);
    require(archive_write_header(writer, header.get()));
    require(archive_write_data(writer, contents.data(), contents.size()));
  };
  for (const std::string& folder : closedFolders) add(folder, "", AE_IFDIR | 0700);
  for (const auto& [name, contents] : files)
    add(name, contents, AE_IFREG | (contains(executables, name) ? 0755 : 0644));
  require(archive_write_close(writer));
  return bytes;
}

bool startsLikeArchive(std::string_view bytes) {
  for (const std::string_view magic :
       {"PK\3\4"sv, "PK\5\6"sv, "\x1F\x8B"sv, "BZh91AY"sv, "\3757zXZ"sv, "\x28\xB5\x2F\xFD"sv,
        "7z\xBC\xAF"sv, "Rar!\x1A"sv}) {
    if (bytes.starts_with(magic)) return true;
  }
  return bytes.size() >= 512 && bytes[99] == '\0' && bytes.substr(257, 5) == "ustar";
}

bool isArchiveName(std::string_view name) { return withoutArchiveExtension(name) != name; }

std::string withoutArchiveExtension(std::string_view name) {
  const std::string lower = lowerCase(name);
  for (const std::string_view ending :
       {".tar.gz", ".tar.bz2", ".tar.xz", ".tar.zst", ".tar", ".tgz", ".tbz2", ".txz", ".gz",
        ".bz2", ".xz", ".zst", ".zip", ".7z", ".rar"}) {
    if (lower.ends_with(ending)) return std::string(name.substr(0, name.size() - ending.size()));
  }
  return std::string(name);
}

}  // namespace parlor

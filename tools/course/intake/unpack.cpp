#include "tools/course/intake/unpack.h"

#include <fcntl.h>
#include <sys/stat.h>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/paths.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

constexpr size_t kMostClassEntries = 2'000'000;
constexpr size_t kLargestClassGb = 20;
constexpr size_t kLargestClass = kLargestClassGb << 30;
constexpr size_t kLargestEntry = 512 * kMegabyte;

// Where the entry can go without replacing another. A second file of a name is marked as a copy.
fs::path freePlace(const fs::path& folder, const std::string& path, bool isFolder) {
  fs::path place = folder;
  const Strings parts = split(path, '/');
  for (const std::string& part : parts) {
    const bool needsFolder = isFolder || &part != &parts.back();
    fs::path next = place / part;
    for (int i = 2; fs::exists(next) && !(needsFolder && fs::is_directory(next)); ++i) {
      const std::string stem = isArchiveName(part) ? withoutArchiveExtension(part) : stemOf(part);
      next = place / cat(stem, " (", i, ')', part.substr(stem.size()));
    }
    place = next;
  }
  return place;
}

void copyEntry(const Entry& entry, const fs::path& place) {
  const std::string what = "write " + place.string();
  const Descriptor file(check(open(place.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), what));
  size_t written = 0;
  for (std::string piece; !(piece = entry.read(kMegabyte)).empty(); file.writeAll(piece, what)) {
    written += piece.size();
    if (std::max(written, entry.size) > kLargestEntry) {
      throw BadArchive(cat("is over the limit of ", kLargestEntry / kMegabyte, " MB"));
    }
    if (written > entry.size) throw BadArchive("is damaged (it is larger than it says)");
  }
}

}  // namespace

void ClassLimits::count(const Entry& entry) {
  bytes_ += std::min(entry.size, kLargestClass + 1);
  if (++entries_ > kMostClassEntries || bytes_ > kLargestClass) {
    throw BadArchive(
        cat("is over the limit of ", kMostClassEntries, " entries and ", kLargestClassGb, " GB"));
  }
}

Mishaps unpackClass(const fs::path& archive, const fs::path& folder) {
  Mishaps mishaps;
  ClassLimits limits;
  fs::create_directories(folder);
  visitArchive(archive, [&](const Entry& entry) {
    limits.count(entry);
    const std::string path = safePath(entry.name);
    if (path.empty()) return;
    const fs::path place = freePlace(folder, path, entry.kind == Entry::Kind::kFolder);
    fs::create_directories(entry.kind == Entry::Kind::kFolder ? place : place.parent_path());
    if (entry.kind == Entry::Kind::kLink) {
      // A pipe stands in for it: it leads nowhere, and is reported as a link in a folder is.
      check(mkfifo(place.c_str(), 0), "write " + place.string());
    } else if (entry.kind == Entry::Kind::kFile) {
      try {
        copyEntry(entry, place);
      } catch (const BadArchive& error) {
        mishaps[place].unreadable = cat("In the download, ", quote(path), ' ', error.what(), '.');
      }
    }
    if (leavesFolder(entry.name)) {
      mishaps[place].review.push_back(cat("The path ", quote(entry.name),
                                          " leads out of the download; it was read as ",
                                          quote(path), '.'));
    }
  });
  return mishaps;
}

}  // namespace parlor

// The first step of loading an upload: reading what may matter in it, within the limits.
#pragma once

#include <set>

#include "tools/course/intake/intake.h"
#include "tools/formats/archive.h"

namespace parlor {

inline constexpr size_t kMegabyte = 1 << 20;
inline constexpr size_t kLargestFile = 4 * kMegabyte;
inline constexpr size_t kLargestUpload = 32 * kMegabyte;   // Of what is kept, without history.
inline constexpr size_t kLargestHistory = 64 * kMegabyte;  // Also of an archive in an archive.
inline constexpr size_t kLargestUnpacked = 2048 * kMegabyte;
inline constexpr size_t kMostFiles = 5'000;  // That are kept, without history.
inline constexpr size_t kMostEntries = 100'000;
inline constexpr int kDeepestArchive = 5;

inline constexpr std::string_view kBundle = "history.bundle";

// Collects repairs, so that twenty files with the same one make a single line.
class Repairs {
 public:
  void add(const std::string& what, const std::string& file) { files_[what].insert(file); }
  Strings lines() const;  // `What: "a", "b".`

 private:
  std::map<std::string, std::set<std::string>> files_;
};

struct Gathered {
  Files files;    // Text files by their safe paths. An archive in the upload is a folder here.
  Files history;  // Bundles, and the harmless files of each .git.
  Repairs repairs;
  Strings problems;  // Sentences on what could have been work, but could not be read.
};

// Throws std::runtime_error, with a sentence for the student, if the upload is past a limit.
Gathered gather(const std::vector<Upload::Part>& parts, const Exercise& exercise);

// Visits an archive, or a folder in the order of names. In a folder it follows no link, and enters
// only the folders for which `enter` is true.
void visitPath(const fs::path& path, const std::function<bool(const std::string&)>& enter,
               const EntryVisitor& visit);

bool isArchiveFile(const fs::path& file);  // By its name or its first bytes.

// The exercise's files, by the paths that it gives them: expected ones first, then the starter's.
// A path may come twice.
Strings exerciseFiles(const Exercise& exercise);

}  // namespace parlor

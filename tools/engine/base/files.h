// Files and folders. Every function throws an error that names the path when it fails.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace parlor {

namespace fs = std::filesystem;

// A small folder held in memory: relative path (with "/") to contents.
using Files = std::map<std::string, std::string>;

std::string readFile(const fs::path& path);

// Makes the folders above `path` if need be.
void writeFile(const fs::path& path, std::string_view contents);

// As writeFile, but a crash or a full disk leaves the old file or the new one, never a part. A file
// that already has these contents is left alone.
void replaceFile(const fs::path& path, std::string_view contents);

// All files below a trusted folder, following links; none if it does not exist.
Files readFolder(const fs::path& folder);
void writeFolder(const fs::path& folder, const Files& files);  // "NAME/" is an empty folder.

// Removes a folder even if parts of it are read-only. Never throws, and follows no link.
void removeFolder(const fs::path& folder) noexcept;

// A path as the user meant it: `bazel run` starts programs in another folder than the user's.
fs::path userPath(const fs::path& path);

// A path as the user would type it.
std::string shownPath(const fs::path& path);

bool isCSource(std::string_view name);  // .c
bool isSource(std::string_view name);   // .c, .cpp, .cc, .cxx
bool isHeader(std::string_view name);   // .h, .hpp, .hh, .hxx

// A new private folder that goes away with this object.
class TemporaryFolder {
 public:
  explicit TemporaryFolder(const fs::path& parent = fs::temp_directory_path(),
                           std::string_view prefix = "tmp-");
  ~TemporaryFolder() { removeFolder(path_); }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  const fs::path& path() const { return path_; }

 private:
  fs::path path_;
};

}  // namespace parlor

#include "tools/engine/base/files.h"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "tools/engine/base/system.h"
#include "tools/engine/base/text.h"

namespace parlor {

std::string readFile(const fs::path& path) {
  const std::string what = "read " + path.string();
  const Descriptor file(check(open(path.c_str(), O_RDONLY | O_CLOEXEC), what));
  std::string contents;
  while (check(file.readInto(contents), what) > 0) {
  }
  return contents;
}

void writeFile(const fs::path& path, std::string_view contents) {
  if (path.has_parent_path()) fs::create_directories(path.parent_path());
  const std::string what = "write " + path.string();
  const int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
  Descriptor(check(open(path.c_str(), flags, 0666), what)).writeAll(contents, what);
}

void replaceFile(const fs::path& path, std::string_view contents) {
  std::error_code absent;
  if (fs::file_size(path, absent) == contents.size() && readFile(path) == contents) return;
  static std::atomic<int> count;
  const fs::path part = path.parent_path() / cat(".part-", getpid(), '-', count++);
  try {
    writeFile(part, contents);
    fs::rename(part, path);
  } catch (const std::system_error& error) {
    fs::remove(part, absent);
    throw std::system_error(error.code(), "could not write " + path.string());
  }
}

Files readFolder(const fs::path& folder) {
  Files files;
  if (!fs::exists(folder)) return files;
  constexpr auto kFollow = fs::directory_options::follow_directory_symlink;
  for (const auto& entry : fs::recursive_directory_iterator(folder, kFollow)) {
    if (entry.is_regular_file()) files[entry.path().lexically_relative(folder)] = readFile(entry);
  }
  return files;
}

void writeFolder(const fs::path& folder, const Files& files) {
  fs::create_directories(folder);
  for (const auto& [name, contents] : files) {
    if (name.ends_with('/')) {
      fs::create_directories(folder / name);
    } else {
      writeFile(folder / name, contents);
    }
  }
}

void removeFolder(const fs::path& folder) noexcept {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error || !fs::is_directory(fs::symlink_status(folder, error))) return;
  fs::permissions(folder, fs::perms::owner_all, error);
  for (fs::directory_iterator entry(folder, error); entry != end(entry); entry.increment(error)) {
    removeFolder(entry->path());
  }
  fs::remove(folder, error);
}

fs::path userPath(const fs::path& path) {
  const char* const here = std::getenv("BUILD_WORKING_DIRECTORY");
  const fs::path whole = ((here != nullptr ? here : fs::current_path()) / path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

std::string shownPath(const fs::path& path) {
  const std::string relative = path.lexically_relative(userPath("."));
  return relative.empty() || relative.starts_with("..") ? path.string() : relative;
}

bool isCSource(std::string_view name) { return name.ends_with(".c"); }

bool isSource(std::string_view name) {
  return contains(Strings{".c", ".cpp", ".cc", ".cxx"}, fs::path(name).extension().string());
}

bool isHeader(std::string_view name) {
  return contains(Strings{".h", ".hpp", ".hh", ".hxx"}, fs::path(name).extension().string());
}

TemporaryFolder::TemporaryFolder(const fs::path& parent, std::string_view prefix) {
  std::string name = fs::absolute(parent / cat(prefix, "XXXXXX"));
  check(mkdtemp(name.data()) == nullptr ? -1 : 0, "make a folder in " + parent.string());
  path_ = name;
}

}  // namespace parlor

#include "tools/engine/process/left_files.h"

#include <fcntl.h>

#include <cerrno>

#include "tools/engine/base/system.h"
#include "tools/engine/base/text.h"

namespace parlor {
namespace {

constexpr int kDeepestFolder = 64;

// Adds the file at `path` as `name`, or all that is below it.
void addLeft(const fs::path& path, const fs::path& name, int depth, Files& files) {
  const Descriptor held(open(path.c_str(), O_PATH | O_NOFOLLOW | O_CLOEXEC));
  if (!held.isOpen() && errno == ENOENT) return;
  // This stays the same file, whatever becomes of its name.
  const fs::path same = cat("/proc/self/fd/", check(held.get(), "read " + name.string()));
  const fs::file_status status = fs::status(same);
  const bool isFolder = fs::is_directory(status);
  if (isFolder ? depth > kDeepestFolder : !fs::is_regular_file(status)) return;
  // The program chose the mode, perhaps as 644 for 0644.
  const fs::perms needed = isFolder ? fs::perms::owner_all : fs::perms::owner_read;
  if ((status.permissions() & needed) != needed)
    fs::permissions(same, needed, fs::perm_options::add);
  if (!isFolder) {
    files[name] = readFile(same);
    return;
  }
  for (const fs::directory_entry& entry : fs::directory_iterator(same))
    addLeft(entry, name / entry.path().filename(), depth + 1, files);
}

}  // namespace

Files readLeftFolder(const fs::path& folder) {
  Files files;
  addLeft(folder, "", 0, files);
  return files;
}

std::string readLeftFile(const fs::path& file) {
  Files files;
  addLeft(file, "file", kDeepestFolder + 1, files);
  return files["file"];
}

}  // namespace parlor

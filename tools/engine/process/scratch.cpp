#include "tools/engine/process/scratch.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace parlor {
namespace {

constexpr std::string_view kPrefix = "parlor-scratch-";

void removeAbandoned() {
  std::error_code error;
  for (const auto& entry : fs::directory_iterator(fs::temp_directory_path(), error)) {
    struct stat status = {};
    if (!entry.path().filename().string().starts_with(kPrefix) ||
        lstat(entry.path().c_str(), &status) < 0 || !S_ISDIR(status.st_mode) ||
        status.st_uid != geteuid()) {
      continue;
    }
    if (const Descriptor lock = tryLock(entry.path()); lock.isOpen()) removeFolder(entry.path());
  }
}

}  // namespace

Descriptor tryLock(const fs::path& path) {
  Descriptor file(open(path.c_str(), (fs::is_directory(path) ? O_RDONLY : O_RDWR) | O_CLOEXEC));
  // A file system without locks must not stop the grading.
  if (flock(file.get(), LOCK_EX | LOCK_NB) < 0 && errno == EWOULDBLOCK) return Descriptor();
  return file;
}

Scratch::Scratch() {
  removeAbandoned();
  // Until it is locked, another run may take a new folder for an abandoned one.
  do {
    folder_.emplace(fs::temp_directory_path(), kPrefix);
    lock_ = tryLock(path());
  } while (!lock_.isOpen() || !fs::exists(path()));
  fs::permissions(path(), fs::perms(0711));
}

}  // namespace parlor

#include "tools/grader/sandbox/jails.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace parlor {
namespace {

// What the C library opens by itself.
constexpr std::string_view kOpenedLater =
    "/etc/ld.so.cache /usr/lib/locale/locale-archive /usr/lib/locale/C.utf8 "
    "/usr/lib/locale/C.UTF-8";

bool copyDevice(const fs::path& device, const fs::path& copy) {
  struct stat status = {};
  return stat(device.c_str(), &status) == 0 && mknod(copy.c_str(), S_IFCHR, status.st_rdev) == 0 &&
         chmod(copy.c_str(), device == "/dev/null" ? 0666 : 0444) == 0;
}

bool isBelowAny(const fs::path& file, const Paths& folders) {
  const std::string real = fs::canonical(file) / "";
  return std::ranges::any_of(folders, [&](const fs::path& folder) {
    return fs::exists(folder) && real.starts_with((fs::canonical(folder) / "").string());
  });
}

// Where `path` is in a root, with the folders above it made.
fs::path placeInRoot(const fs::path& root, const fs::path& path) {
  const fs::path below = path.lexically_normal().relative_path();
  // A link to one of the run's own files may have the name.
  if (fs::is_symlink(root / *below.begin())) fs::remove(root / *below.begin());
  fs::create_directories(root / below.parent_path());
  return root / below;
}

// As much as a sanitizer needs to name the line of a crash. It reads its options from `environ`.
void addStandInForProc(const Command& command, const fs::path& root) {
  const fs::path self = placeInRoot(root, "/proc/self");
  writeFile(self / "environ", join(command.environment.value(), std::string(1, '\0')) + '\0');
  fs::create_hard_link(command.arguments.at(0), self / "program");
  fs::create_symlink("/proc/self/program", self / "exe");
}

}  // namespace

bool canMakeJails() {
  const TemporaryFolder folder;
  const fs::path device = folder.path() / "null";
  return chroot("/") == 0 && copyDevice("/dev/null", device) &&
         Descriptor(open(device.c_str(), O_WRONLY | O_CLOEXEC)).isOpen();
}

Paths Jails::needsOf(const fs::path& program, const Paths& visible) const {
  const TemporaryFolder work(confinement_.folder());
  fs::copy_file(program, work.path() / "program");
  const Limits limits = {.cpuSeconds = 10, .outputKb = 64};
  const Outcome libraries = run(confinement_.tool({"ldd", "./program"}, work.path(), limits));
  Paths files;
  for (const fs::path name : splitWords(cat(libraries.output, ' ', kOpenedLater))) {
    std::error_code closed;
    if (!name.is_absolute() || !fs::exists(name, closed)) continue;
    if (name.filename() == "libc.so.6")  // It loads this one to end a thread.
      files.push_back(name.parent_path() / "libgcc_s.so.1");
    files.push_back(name);
    if (!fs::is_directory(name) || !isBelowAny(name, {"/usr/lib/locale"})) continue;
    for (const auto& entry : fs::recursive_directory_iterator(name)) files.push_back(entry);
  }
  // A program can name any file as its loader.
  std::erase_if(files, [&](const fs::path& file) {
    return !fs::is_regular_file(file) || !isBelowAny(file, visible);
  });
  return files;
}

const fs::path& Jails::copyOf(const fs::path& file) {
  if (copies_.contains(file)) return copies_.at(file);
  if (!store_) store_.emplace(confinement_.folder(), "libraries-");
  const fs::path copy = store_->path() / cat(copies_.size());
  fs::copy_file(file, copy);
  return copies_[file] = copy;
}

void Jails::furnish(const Command& command, const Paths& visible) {
  const fs::path program = command.arguments.at(0);
  const fs::path& root = command.ownedFolder->path();
  if (!needs_.contains(program)) needs_[program] = needsOf(program, visible);
  for (const fs::path& file : needs_.at(program)) {
    const fs::path place = placeInRoot(root, file);
    if (!fs::exists(place)) fs::create_hard_link(copyOf(file), place);
  }
  for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"})
    check(copyDevice(device, placeInRoot(root, device)) ? 0 : -1, cat("make ", device));
  if (command.sanitized) addStandInForProc(command, root);
  fs::create_directory(placeInRoot(root, "/tmp"));  // tmpnam() looks for it.
}

}  // namespace parlor

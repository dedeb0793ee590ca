#include "tools/grader/sandbox/mounts.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

namespace parlor {
namespace {

// The view is put together over this folder, in the child's namespace alone. Any would do that is
// always there and holds nothing for the view.
constexpr const char* kSite = "/dev/pts";

bool beginView() {
  return unshare(CLONE_NEWNS) == 0 &&
         mount(nullptr, "/", nullptr, MS_REC | MS_PRIVATE, nullptr) == 0 &&
         mount("view", kSite, "tmpfs", MS_NOSUID, "mode=755") == 0;
}

}  // namespace

bool canMount() {
  try {
    const auto attempt = [] { return beginView() && chroot("/") == 0; };
    return run({.arguments = {findTool("true")}, .confine = attempt}).succeeded();
  } catch (const std::system_error&) {
    return false;
  }
}

MountedView::MountedView(const Paths& visible, const fs::path& folder)
    : folder_(fs::canonical(folder)) {
  // Each name, and what it really is. A folder comes just before all that is below it.
  std::map<fs::path, fs::path> entries = {{"/dev/fd", "/proc/self/fd"},
                                          {"/dev/stdin", "/proc/self/fd/0"},
                                          {"/dev/stdout", "/proc/self/fd/1"},
                                          {"/dev/stderr", "/proc/self/fd/2"}};
  Paths wanted = {"/proc", "/dev/null", "/etc/alternatives"};
  wanted.insert(wanted.end(), visible.begin(), visible.end());
  for (const fs::path& path : wanted) {
    std::error_code absent;
    const fs::path real = fs::canonical(path, absent);
    if (absent) continue;
    const fs::path name = fs::absolute(path).lexically_normal();
    entries[name.has_filename() ? name : name.parent_path()] = real;
    entries[real] = real;
  }
  add(Step::Kind::kFolder, "/tmp");  // tmpnam() looks for it.
  std::string last;
  for (const auto& [name, real] : entries) {
    if (!last.empty() && name.string().starts_with(last + '/')) continue;
    last = name;
    if (name != real) {
      add(Step::Kind::kLink, name, real);
      continue;
    }
    add(fs::is_directory(real) ? Step::Kind::kFolder : Step::Kind::kFile, name);
    add(Step::Kind::kMount, name, real);
  }
}

void MountedView::add(Step::Kind kind, const fs::path& path, const fs::path& source) {
  const fs::path place = kSite / path.relative_path();
  const bool isThere =
      !path.has_relative_path() || std::ranges::count(steps_, place, &Step::place) > 0;
  if (kind == Step::Kind::kFolder && isThere) return;
  add(Step::Kind::kFolder, path.parent_path());
  steps_.push_back({kind, place, source});
}

bool MountedView::take(const Step& step) {
  const char* const place = step.place.c_str();
  switch (step.kind) {
    case Step::Kind::kFolder:
      return mkdir(place, 0) == 0 && chmod(place, 0755) == 0;  // Whatever the umask.
    case Step::Kind::kFile:
      return mknod(place, S_IFREG, 0) == 0;
    case Step::Kind::kLink:
      return symlink(step.source.c_str(), place) == 0;
    case Step::Kind::kMount:
      return mount(step.source.c_str(), place, nullptr, MS_BIND | MS_REC, nullptr) == 0;
  }
  return false;
}

bool MountedView::enter() const {
  return beginView() && std::ranges::all_of(steps_, take) && chroot(kSite) == 0 &&
         chdir(folder_.c_str()) == 0;
}

}  // namespace parlor

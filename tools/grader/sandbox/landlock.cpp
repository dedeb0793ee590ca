#include "tools/grader/sandbox/landlock.h"

#include <fcntl.h>
#include <linux/landlock.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace parlor {
namespace {

// Newer than some distributions' headers.
constexpr uint64_t kRefer = 1 << 13;
constexpr uint64_t kTruncate = 1 << 14;
constexpr uint64_t kScopeSignal = 1 << 1;

// landlock_ruleset_attr. An older kernel takes it as long as what it does not know is zero.
struct Handled {
  uint64_t files = 0;
  uint64_t network = 0;
  uint64_t scopes = 0;
};

constexpr uint64_t kRead =
    LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr uint64_t kWrite = LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR |
                            LANDLOCK_ACCESS_FS_REMOVE_FILE | LANDLOCK_ACCESS_FS_MAKE_DIR |
                            LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_FIFO |
                            LANDLOCK_ACCESS_FS_MAKE_SYM | kRefer | kTruncate;
constexpr uint64_t kOfFiles = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                              LANDLOCK_ACCESS_FS_WRITE_FILE | kTruncate;

const long kVersion =
    syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);

// Every right that this kernel knows; what is not granted is refused.
const uint64_t kKnown =
    (kRefer - 1) | (kVersion >= 2 ? kRefer : 0) | (kVersion >= 3 ? kTruncate : 0);

bool allow(int ruleset, int place, uint64_t rights) {
  const landlock_path_beneath_attr rule = {rights & kKnown, place};
  return place < 0 ||
         syscall(SYS_landlock_add_rule, ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
}

}  // namespace

bool hasLandlock() { return kVersion > 0; }

bool landlockFencesSignals() { return kVersion >= 6; }

Grant::Grant(const fs::path& path, bool writable) : place(open(path.c_str(), O_PATH | O_CLOEXEC)) {
  struct stat status = {};
  fstat(place.get(), &status);
  rights = (kRead | (writable ? kWrite : 0)) & (S_ISDIR(status.st_mode) ? kKnown : kOfFiles);
}

bool enterLandlock(const Grants& shared, const Grants& own, bool streams) {
  const Handled handled = {.files = kKnown, .scopes = landlockFencesSignals() ? kScopeSignal : 0};
  const auto ruleset =
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0));
  bool allowed = ruleset >= 0;
  for (const Grants* grants : {&shared, &own}) {
    for (const Grant& grant : *grants)
      allowed = allowed && allow(ruleset, grant.place.get(), grant.rights);
  }
  // A pipe needs no rule and takes none, so a refusal here means nothing.
  for (int stream = 0; streams && stream <= STDERR_FILENO; ++stream) {
    allow(ruleset, stream,
          stream == STDIN_FILENO ? LANDLOCK_ACCESS_FS_READ_FILE : LANDLOCK_ACCESS_FS_WRITE_FILE);
  }
  // The sanitizers read their own memory map.
  return allowed && allow(ruleset, open("/proc/self", O_PATH | O_CLOEXEC), kRead) &&
         syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

}  // namespace parlor

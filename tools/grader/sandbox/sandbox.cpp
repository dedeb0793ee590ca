#include "tools/grader/sandbox/sandbox.h"

#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>

#include "tools/grader/sandbox/landlock.h"
#include "tools/grader/sandbox/mounts.h"
#include "tools/grader/sandbox/refusals.h"
#include "tools/grader/sandbox/system_calls.h"

namespace parlor {
namespace {

// Not all of /usr: an installed Parlor keeps its exercises in share/.
constexpr std::string_view kForPrograms =
    "/lib /lib64 /usr/lib /usr/lib64 /usr/local/lib /usr/local/lib64 /etc/ld.so.cache /dev/urandom "
    "/dev/random";
constexpr std::string_view kForTools =
    "/bin /usr/bin /usr/libexec /usr/include /usr/local/bin /usr/local/libexec /usr/local/include";

Paths systemPaths(Profile profile) {
  const Strings paths =
      splitWords(cat(kForPrograms, ' ', profile == Profile::kProgram ? "" : kForTools));
  return {paths.begin(), paths.end()};
}

Grants grantsFor(Profile profile) {
  Grants grants;
  grants.emplace_back("/dev/null", true);
  for (const fs::path& path : systemPaths(profile)) grants.emplace_back(path, false);
  return grants;
}

const Grants& systemGrants(Profile profile) {
  static const Grants kProgram = grantsFor(Profile::kProgram);
  static const Grants kTool = grantsFor(Profile::kTool);
  return profile == Profile::kProgram ? kProgram : kTool;
}

// How many users this process can tell apart; a rootless container has only 65536, or one.
long long userCount() {
  if (!fs::exists("/proc/self/uid_map")) return UINT32_MAX;
  const Strings numbers = splitWords(readFile("/proc/self/uid_map"));
  long long count = 0;
  for (size_t i = 2; i < numbers.size(); i += 3) count += parseInteger(numbers[i]).value_or(0);
  return count;
}

// Two users that nobody has. They follow from the process id, so that jobs never share them.
uid_t unusedUsers() {
  constexpr uid_t kHighRange = 0x7E000000;
  return userCount() > INT32_MAX ? kHighRange + 2 * getpid() : 61184 + 2 * (getpid() % 2000);
}

void giveAway(const fs::path& folder, uid_t user, gid_t group) {
  check(chown(folder.c_str(), user, group) | chmod(folder.c_str(), 0750),
        "hand over " + folder.string());
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    check(lchown(entry.path().c_str(), user, group), "hand over " + entry.path().string());
  }
}

// So that /dev/stdin and the like can be opened by name. /dev/null is everyone's already.
void shareStreams(gid_t group) {
  for (int stream = 0; stream <= STDERR_FILENO; ++stream) {
    struct stat status = {};
    if (fstat(stream, &status) < 0 || (status.st_mode & S_IROTH) != 0) continue;
    if (fchown(stream, -1, group) == 0) fchmod(stream, S_ISREG(status.st_mode) ? 0640 : 0660);
  }
}

// Bare system calls: the C library's would try to change the parent's other threads too.
bool become(uid_t user, gid_t group) {
  return syscall(SYS_setgroups, 0, nullptr) == 0 &&
         syscall(SYS_setresgid, group, group, group) == 0 &&
         syscall(SYS_setresuid, user, user, user) == 0 && prctl(PR_SET_PDEATHSIG, SIGKILL) == 0;
}

}  // namespace

Isolation Isolation::available() {
  Isolation offered = {
      .landlock = hasLandlock() && environmentVariable("PARLOR_NO_LANDLOCK").empty(),
      .seccomp = hasSeccomp(),
      .ownUser = geteuid() == 0 && userCount() >= 65536};
  if (offered.landlock || !offered.ownUser) return offered;
  offered.mounts = canMount();
  offered.chroot = !offered.mounts && canMakeJails();
  return offered;
}

std::string Isolation::name() const {
  const std::string name =
      cat(landlock ? "+landlock" : "", seccomp ? "+seccomp" : "", ownUser ? "+user" : "",
          mounts ? "+mounts" : "", chroot ? "+chroot" : "");
  return name.empty() ? "none" : name.substr(1);
}

Isolation Isolation::named(std::string_view name) {
  return {contains(name, "landlock"), contains(name, "seccomp"), contains(name, "user"),
          contains(name, "mounts"), contains(name, "chroot")};
}

Sandbox::Sandbox(Isolation isolation, const fs::path& folder)
    : Confinement(folder), isolation_(isolation) {
  if (!isolation.ownUser) return;
  firstUser_ = unusedUsers();
  check(chown(folder.c_str(), 0, firstUser_) | chmod(folder.c_str(), 0710),
        "hand over " + folder.string());
}

std::function<bool()> Sandbox::viewFor(const Command& command, Profile profile,
                                       const Paths& readable) const {
  if (!isolation_.mounts && !isolation_.chroot) return {};
  Paths visible = systemPaths(profile);
  visible.insert(visible.end(), readable.begin(), readable.end());
  if (isolation_.mounts) {
    visible.push_back(command.arguments.at(0));
    visible.push_back(command.ownedFolder ? command.ownedFolder->path() : command.folder);
    return [view = MountedView(visible, command.folder)] { return view.enter(); };
  }
  if (profile != Profile::kProgram || command.needsProc || !command.ownedFolder) return {};
  jails_.furnish(command, visible);
  return [root = command.ownedFolder->path()] { return chroot(root.c_str()) == 0; };
}

void Sandbox::confine(Command& command, Profile profile, const Paths& readable) const {
  const bool isTool = profile == Profile::kTool;
  if (isolation_.ownUser) command.user = {firstUser_ + (isTool ? 1 : 0), firstUser_};
  const auto own = std::make_shared<Grants>();
  for (const fs::path& folder : {command.folder, command.temporary}) {
    if (folder.empty()) continue;
    if (command.user) giveAway(folder, command.user->first, command.user->second);
    own->emplace_back(folder, true);
  }
  own->emplace_back(command.arguments.at(0), false);
  for (const fs::path& path : readable) own->emplace_back(path, false);
  const Grants* shared = isolation_.landlock ? &systemGrants(profile) : nullptr;
  const std::function<bool()> enterView = viewFor(command, profile, readable);
  command.sharesFiles = isolation_.ownUser && !isolation_.landlock && !enterView;

  const bool signalsAreFenced =
      isolation_.ownUser || (isolation_.landlock && landlockFencesSignals());
  const Liberties liberties = {.forks = profile != Profile::kProgram,
                               .signals = profile == Profile::kFamily && signalsAreFenced,
                               .changesModes = !isTool && isolation_.ownUser,
                               .makesLinks = !isTool && !command.sharesFiles};
  const Filter* filter = isolation_.seccomp ? &filterFor(liberties) : nullptr;
  std::shared_ptr<Refusals> refusals;
  if (filter != nullptr && command.refusedCalls)
    command.listener = refusals = std::make_shared<Refusals>(command.refusedCalls);

  command.confine = [user = command.user, own, shared, enterView, filter, refusals, isTool] {
    if (user && !isTool) shareStreams(user->second);
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           (shared == nullptr || enterLandlock(*shared, *own, !isTool)) &&
           (!enterView || enterView()) && (!user || become(user->first, user->second)) &&
           (filter == nullptr || enterSeccomp(*filter, refusals.get()));
  };
}

bool Sandbox::isAlwaysPrivate() const {
  return !isolation_.ownUser || isolation_.landlock || isolation_.mounts;
}

bool Sandbox::canRead(const fs::path& file) const {
  const TemporaryFolder work(folder());
  return run(tool({"head", "-c", "1", "--", fs::canonical(file)}, work.path(), kProgramLimits))
      .succeeded();
}

}  // namespace parlor

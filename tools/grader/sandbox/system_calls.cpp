#include "tools/grader/sandbox/system_calls.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <map>
#include <mutex>

namespace parlor {
namespace {

// All else fails as if the kernel lacked it: the network, tracing, mounts, other memory stores.
// What takes a path is safe only because Landlock, or else the file's mode, decides on the path.
constexpr std::string_view kHarmless =
    "read readv pread64 preadv write writev pwrite64 pwritev lseek close close_range dup dup2 dup3 "
    "pipe pipe2 poll ppoll select pselect6 fsync fdatasync fadvise64 ftruncate sendfile creat "
    "stat lstat fstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink "
    "readlinkat getdents getdents64 getcwd chdir fchdir mkdir mkdirat rmdir unlink unlinkat "
    "rename renameat renameat2 umask brk mmap munmap mremap mprotect madvise msync "
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack pause "
    "restart_syscall alarm setitimer getitimer nanosleep clock_nanosleep clock_gettime "
    "clock_getres gettimeofday time times futex set_robust_list set_tid_address rseq arch_prctl "
    "sched_yield sched_getaffinity getrandom uname sysinfo getrusage getrlimit getpid getppid "
    "gettid getpgrp getpgid getuid geteuid getgid getegid getgroups wait4 waitid execve execveat "
    "exit exit_group flock preadv2 pwritev2 copy_file_range splice tee sync_file_range readahead "
    "rt_sigpending signalfd signalfd4 timer_create timer_settime timer_gettime timer_getoverrun "
    "timer_delete timerfd_create timerfd_settime timerfd_gettime eventfd eventfd2 epoll_create "
    "epoll_create1 epoll_ctl epoll_wait epoll_pwait mincore mlock munlock membarrier getcpu "
    "getpriority getsid getresuid getresgid setrlimit sched_getparam sched_getscheduler "
    "sched_get_priority_min sched_get_priority_max "
    // The only sockets are the two ends of a stream, which can reach nothing else.
    "sendto sendmsg recvfrom recvmsg shutdown";

// Libraries try these first, and do without. So they are refused with nobody told.
constexpr std::string_view kTriedFirst = "clone3 getxattr lgetxattr fgetxattr getpeername";

// Landlock does not cover these, and linkers and git give up if they fail, so they do nothing.
constexpr std::string_view kPretended = "chmod fchmod fchmodat utime utimes utimensat";

// TCGETS2, and the first of three ways to set, which glibc uses from 2.42. Their header clashes
// with <sys/ioctl.h>.
constexpr uint64_t kTcGets2 = 0x802C542A;
constexpr uint64_t kTcSets2 = 0x402C542B;

constexpr uint64_t kFiClone = 0x40049409;  // FICLONE, whose header is as troublesome.

// Stands in the filter for the process's own id, which is not known before it starts.
constexpr uint32_t kOwnId = 0x7A5A5A5A;

// Stands for ENOSYS where a refusal is not to be reported.
constexpr uint32_t kRefuseQuietly = SCMP_ACT_ERRNO(4000);

constexpr size_t kLongestFilter = 1024;

class FilterBuilder {
 public:
  FilterBuilder() : context_(seccomp_init(SCMP_ACT_ERRNO(ENOSYS)), seccomp_release) {
    // As a tree rather than a list, the kernel installs it in a third of the time.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2);
  }

  // Calls that this processor does not have are passed over.
  void add(uint32_t action, std::string_view names,
           const std::vector<scmp_arg_cmp>& conditions = {}) {
    for (const std::string& name : splitWords(names)) {
      const int call = seccomp_syscall_resolve_name(name.c_str());
      if (call < 0) continue;
      errno = -seccomp_rule_add_array(context_.get(), action, call, conditions.size(),
                                      conditions.data());
      check(-errno, "add a seccomp rule for " + name);
    }
  }

  void allowIf(std::string_view names, unsigned argument, const std::vector<uint64_t>& values,
               uint64_t mask = UINT32_MAX) {
    for (const uint64_t value : values)
      add(SCMP_ACT_ALLOW, names, {{argument, SCMP_CMP_MASKED_EQ, mask, value}});
  }

  Filter finish() const {
    Pipe pipe;  // A filter is far smaller than a pipe holds.
    errno = -seccomp_export_bpf(context_.get(), pipe.writer.get());
    check(-errno, "make the seccomp filter");
    Filter filter(kLongestFilter);
    const long size = read(pipe.reader.get(), filter.data(), filter.size() * sizeof(sock_filter));
    filter.resize(check(size, "make the seccomp filter") / sizeof(sock_filter));
    return filter;
  }

 private:
  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

Filter makeFilter(Liberties liberties) {
  FilterBuilder filter;
  filter.add(SCMP_ACT_ALLOW, kHarmless);
  filter.add(kRefuseQuietly, kTriedFirst);
  // So too the way in which cp shares a file's blocks, and glibc asks for a user's name.
  filter.add(kRefuseQuietly, "ioctl", {{1, SCMP_CMP_MASKED_EQ, UINT32_MAX, kFiClone}});
  filter.add(kRefuseQuietly, "socket",
             {{0, SCMP_CMP_EQ, AF_UNIX, 0},
              {1, SCMP_CMP_EQ, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0}});
  filter.add(liberties.changesModes ? SCMP_ACT_ALLOW : SCMP_ACT_ERRNO(0), kPretended);
  if (liberties.makesLinks) filter.add(SCMP_ACT_ALLOW, "link linkat symlink symlinkat");
  filter.allowIf("mknod", 1, {S_IFIFO}, S_IFMT);
  filter.allowIf("mknodat", 2, {S_IFIFO}, S_IFMT);
  filter.allowIf("fallocate", 1, {0});  // Other modes take room that a file's size does not show.
  filter.add(SCMP_ACT_ALLOW, "socketpair",
             {{0, SCMP_CMP_EQ, AF_UNIX, 0}, {1, SCMP_CMP_MASKED_EQ, 0xF, SOCK_STREAM}});
  filter.allowIf("prctl", 0, {PR_SET_NAME, PR_GET_NAME});
  // Older Landlock lets O_RDONLY | O_TRUNC empty a file.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.allowIf(call, flags, {0}, O_TRUNC);
    filter.allowIf(call, flags, {O_WRONLY, O_RDWR}, O_ACCMODE);
  }
  // Not F_SETOWN, which signals others; nor TIOCSTI, which types.
  filter.allowIf("fcntl", 1, {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL});
  filter.allowIf("fcntl", 1, {F_GETLK, F_SETLK, F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW});
  filter.allowIf("fcntl", 1, {F_GETPIPE_SZ});
  filter.allowIf("ioctl", 1, {FIONBIO, FIOCLEX, FIONCLEX, TCSBRK, TIOCGPGRP});
  filter.allowIf("ioctl", 1, {TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TIOCGWINSZ, FIONREAD});
  filter.allowIf("ioctl", 1, {kTcGets2, kTcSets2, kTcSets2 + 1, kTcSets2 + 2});
  filter.allowIf("prlimit64", 0, {0});
  for (const auto& [call, signal] : {std::pair{"kill rt_sigqueueinfo", 1U}, {"tgkill", 2U}}) {
    if (liberties.signals) {
      filter.add(SCMP_ACT_ALLOW, call);
      continue;
    }
    // Not SIGKILL, even to itself: that one always means trouble with the machine.
    for (const scmp_compare side : {SCMP_CMP_LT, SCMP_CMP_GT}) {
      filter.add(SCMP_ACT_ALLOW, call,
                 {{0, SCMP_CMP_MASKED_EQ, UINT32_MAX, kOwnId}, {signal, side, SIGKILL, 0}});
    }
  }
  filter.allowIf("clone", 0, {CLONE_THREAD}, CLONE_THREAD);
  if (liberties.forks) {
    // make sets each child's ids to those that it has already.
    filter.add(SCMP_ACT_ALLOW, "fork vfork setresuid setresgid");
    filter.allowIf("clone", 0, {0}, CLONE_NEWUSER | CLONE_PARENT);
  } else {
    filter.add(SCMP_ACT_KILL_PROCESS, "fork vfork");
    filter.add(SCMP_ACT_KILL_PROCESS, "clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
  }
  return filter.finish();
}

// Returns what seccomp() does: with `reports`, the descriptor on which refusals arrive.
long install(const Filter& filter, bool reports) {
  std::array<sock_filter, kLongestFilter> own;
  for (size_t i = 0; i < filter.size(); ++i) {
    own[i] = filter[i];
    uint32_t& value = own[i].k;
    if (value == kOwnId) value = getpid();
    if (own[i].code != (BPF_RET | BPF_K)) continue;
    if (value == kRefuseQuietly) {
      value = SCMP_ACT_ERRNO(ENOSYS);
    } else if (reports && (value & SECCOMP_RET_ACTION_FULL) == SECCOMP_RET_ERRNO) {
      value = SECCOMP_RET_USER_NOTIF;
    }
  }
  const sock_fprog program = {static_cast<unsigned short>(filter.size()), own.data()};
  if (!reports) return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
  return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER, &program);
}

}  // namespace

bool hasSeccomp() {
  // With filters on offer, the kernel gets as far as missing this one.
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT;
}

const Filter& filterFor(Liberties liberties) {
  static std::mutex making;
  static std::map<Liberties, Filter> made;
  const std::lock_guard lock(making);
  if (!made.contains(liberties)) made[liberties] = makeFilter(liberties);
  return made.at(liberties);
}

bool isPretended(std::string_view call) { return contains(splitWords(kPretended), call); }

bool enterSeccomp(const Filter& filter, const Refusals* refusals) {
  // It takes Linux 5.0, and a container that does not listen to seccomp itself.
  const long notices = refusals != nullptr ? install(filter, true) : -1;
  return notices >= 0 ? refusals->handOver(static_cast<int>(notices)) : install(filter, false) == 0;
}

}  // namespace parlor

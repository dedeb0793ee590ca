#include "tools/grader/sandbox/system_calls.h"

#include <fcntl.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace parlor {
namespace {

// All else fails as if the kernel lacked it: sockets, tracing, links, mounts, other memory stores.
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
    "exit "
    "exit_group";

// Landlock does not cover these, and linkers and git give up if they fail, so they do nothing.
constexpr std::string_view kPretended = "chmod fchmod fchmodat utime utimes utimensat";

// TCGETS2, and the first of three ways to set, which glibc uses from 2.42. Their header clashes
// with <sys/ioctl.h>.
constexpr uint64_t kTcGets2 = 0x802C542A;
constexpr uint64_t kTcSets2 = 0x402C542B;

// Stands in the filter for the process's own id, which is not known before it starts.
constexpr uint32_t kOwnId = 0x7A5A5A5A;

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

Filter makeFilter(Profile profile, bool signalsAnyone) {
  FilterBuilder filter;
  filter.add(SCMP_ACT_ALLOW, kHarmless);
  filter.add(SCMP_ACT_ERRNO(0), kPretended);
  // Older Landlock lets O_RDONLY | O_TRUNC empty a file.
  for (const auto& [call, flags] : {std::pair{"open", 1U}, {"openat", 2U}}) {
    filter.allowIf(call, flags, {0}, O_TRUNC);
    filter.allowIf(call, flags, {O_WRONLY, O_RDWR}, O_ACCMODE);
  }
  // Not F_SETOWN, which signals others; nor TIOCSTI, which types.
  filter.allowIf("fcntl", 1, {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL});
  filter.allowIf("ioctl", 1, {TCGETS, TCSETS, TCSETSW, TCSETSF, TCFLSH, TIOCGWINSZ, FIONREAD});
  filter.allowIf("ioctl", 1, {kTcGets2, kTcSets2, kTcSets2 + 1, kTcSets2 + 2});
  filter.allowIf("prlimit64", 0, {0});
  if (signalsAnyone) filter.add(SCMP_ACT_ALLOW, "kill tgkill");
  // Not SIGKILL, even to itself: that one always means trouble with the machine.
  for (const auto& [call, signal] : {std::pair{"kill", 1U}, {"tgkill", 2U}}) {
    if (signalsAnyone) break;
    for (const scmp_compare side : {SCMP_CMP_LT, SCMP_CMP_GT}) {
      filter.add(SCMP_ACT_ALLOW, call,
                 {{0, SCMP_CMP_MASKED_EQ, UINT32_MAX, kOwnId}, {signal, side, SIGKILL, 0}});
    }
  }
  filter.allowIf("clone", 0, {CLONE_THREAD}, CLONE_THREAD);
  if (profile != Profile::kProgram) {
    filter.add(SCMP_ACT_ALLOW, "fork vfork");
    filter.allowIf("clone", 0, {0}, CLONE_NEWUSER | CLONE_PARENT);
  } else {
    filter.add(SCMP_ACT_KILL_PROCESS, "fork vfork");
    filter.add(SCMP_ACT_KILL_PROCESS, "clone", {{0, SCMP_CMP_MASKED_EQ, CLONE_THREAD, 0}});
  }
  return filter.finish();
}

}  // namespace

bool hasSeccomp() {
  // With filters on offer, the kernel gets as far as missing this one.
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, nullptr) < 0 && errno == EFAULT;
}

const Filter& filterFor(Profile profile, bool signalsAreFenced) {
  static const Filter kProgram = makeFilter(Profile::kProgram, false);
  static const Filter kTool = makeFilter(Profile::kTool, false);
  if (profile != Profile::kFamily || !signalsAreFenced)
    return profile == Profile::kProgram ? kProgram : kTool;
  static const Filter kFamily = makeFilter(Profile::kFamily, true);
  return kFamily;
}

bool enterSeccomp(const Filter& filter) {
  std::array<sock_filter, kLongestFilter> own;
  for (size_t i = 0; i < filter.size(); ++i) {
    own[i] = filter[i];
    if (own[i].k == kOwnId) own[i].k = getpid();
  }
  const sock_fprog program = {static_cast<unsigned short>(filter.size()), own.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program) == 0;
}

}  // namespace parlor

#include "tools/engine/process/terminal.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/fsuid.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <thread>

namespace parlor {
namespace {

using namespace std::chrono_literals;

constexpr double kQuietSeconds = 0.3;

void configure(int terminal) {
  termios settings{};
  check(tcgetattr(terminal, &settings), "set up a terminal");
  settings.c_lflag &= ~(ECHO | ISIG | IEXTEN);
  settings.c_iflag &= ~(IXON | IXOFF);
  settings.c_oflag &= ~OPOST;
  check(tcsetattr(terminal, TCSANOW, &settings), "set up a terminal");
  const winsize size = {.ws_row = 24, .ws_col = 80};
  ioctl(terminal, TIOCSWINSZ, &size);
}

}  // namespace

Terminal::Terminal(Command command)
    : command_(std::move(command)),
      keyboard_(check(posix_openpt(O_RDWR | O_NOCTTY), "open a pseudo-terminal")) {
  check(grantpt(keyboard_.get()) | unlockpt(keyboard_.get()), "unlock a pseudo-terminal");
  programEnd_ = Descriptor(
      check(open(ptsname(keyboard_.get()), O_RDWR | O_NOCTTY), "open a pseudo-terminal"));
  const int end = programEnd_.get();
  configure(end);
  child_.emplace(
      command_,
      Streams{end, end, end, Descriptor(check(dup(keyboard_.get()), "open a pseudo-terminal")),
              Descriptor()});
  currentCall_ = Descriptor(open(cat("/proc/", child_->pid(), "/syscall").c_str(), O_RDONLY));
  counters_ = Descriptor(open(cat("/proc/", child_->pid(), "/io").c_str(), O_RDONLY));
}

std::string Terminal::listen() {
  child_->restartClocks();
  for (auto patience = 50us; !ended();) {
    const bool spoke = child_->advance(patience);
    // The program's output woke this process, perhaps on the program's own core, just before it
    // would have begun to read. Letting it get there saves a sleep in which that core would idle.
    if (spoke) std::this_thread::yield();
    if (!ended() && isWaiting()) {
      child_->collect();
      if (outcome().kind != Outcome::Kind::kOutput) break;
    }
    patience = spoke ? 50us : std::min(patience * 2, 2000us);
  }
  return outcome().output.substr(std::exchange(heard_, outcome().output.size()));
}

void Terminal::send(std::string_view keys) {
  readsBeforeTyping_ = readsFinished();
  keyboard_.writeAll(keys, "type on a terminal");
}

// The order matters. The program may still be asleep in its last read, even after that has taken
// the keys: on a page fault, say. Once all is taken and that read is over, any other is a new one.
bool Terminal::isWaiting() {
  pollfd unread = {programEnd_.get(), POLLIN, 0};
  if (poll(&unread, 1, 0) != 0) return false;
  if (!readsBeforeTyping_.empty() && readsBeforeTyping_ != readsFinished())
    readsBeforeTyping_.clear();
  if (readsBeforeTyping_.empty() && isBlockedInRead()) return true;
  if (child_->idleSeconds() < kQuietSeconds) return false;
  guessed_ = true;
  return true;
}

bool Terminal::isBlockedInRead() const {
  const std::string call = askKernel(currentCall_);
  return call.starts_with(cat(SYS_read, " 0x0 ")) || call.starts_with(cat(SYS_readv, " 0x0 "));
}

// Calls are counted, not bytes, since the end of input has none. Some kernels always say 0.
std::string Terminal::readsFinished() const {
  for (const std::string& line : splitLines(askKernel(counters_))) {
    if (line.starts_with("syscr:") && line != "syscr: 0") return line;
  }
  return "";
}

std::string Terminal::askKernel(const Descriptor& file) const {
  // Root in a container may not trace, but may look at a process as that process's user.
  if (command_.user) setfsuid(command_.user->first), setfsgid(command_.user->second);
  std::array<char, 128> text{};
  const long count = pread(file.get(), text.data(), text.size(), 0);
  if (command_.user) setfsuid(geteuid()), setfsgid(getegid());
  return {text.data(), static_cast<size_t>(std::max(count, 0L))};
}

}  // namespace parlor

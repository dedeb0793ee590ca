#include "tools/student/watch.h"

#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include <iostream>

#include "tools/engine/process/process.h"

namespace parlor {
namespace {

// While it lives, a key needs no Enter and is not shown.
class SingleKeys {
 public:
  SingleKeys() : isTerminal_(tcgetattr(STDIN_FILENO, &usual_) == 0) {
    termios single = usual_;
    single.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    if (isTerminal_) tcsetattr(STDIN_FILENO, TCSANOW, &single);
  }
  ~SingleKeys() {
    if (isTerminal_) tcsetattr(STDIN_FILENO, TCSANOW, &usual_);
  }
  SingleKeys(const SingleKeys&) = delete;
  SingleKeys& operator=(const SingleKeys&) = delete;

 private:
  termios usual_ = {};
  bool isTerminal_;
};

}  // namespace

void clearScreen() {
  if (isatty(STDOUT_FILENO) != 0 && environmentVariable("TERM") != "dumb")
    std::cout << "\033[H\033[2J";
}

char waitForKey(std::string_view keys, const Workspace& workspace, const std::string& before) {
  constexpr int kMilliseconds = 250;
  static pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
  const SingleKeys singleKeys;
  while (fingerprint(workspace) == before) {
    throwIfInterrupted();
    if (poll(&keyboard, 1, kMilliseconds) <= 0) continue;
    char key = 0;
    if (read(STDIN_FILENO, &key, 1) != 1) keyboard.fd = -1;  // Only the files are left to watch.
    key = static_cast<char>(std::tolower(static_cast<unsigned char>(key)));
    if (keys.find(key) != std::string_view::npos) return key;
  }
  return 0;
}

}  // namespace parlor

#include "tests/end_to_end/browser_driver.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "tools/engine/base/system.h"

namespace parlor {

BrowserDriver::~BrowserDriver() {
  if (process_ == 0) return;
  if (!quitsByItself_) kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void BrowserDriver::start(Launch launch) {
  const auto pointersTo = [](Strings& texts) {
    std::vector<char*> pointers;
    for (std::string& text : texts) pointers.push_back(text.data());
    pointers.push_back(nullptr);
    return pointers;
  };
  append(launch.environment, {"HOME=" + home().string(), "PATH=" + environmentVariable("PATH")});

  posix_spawn_file_actions_t streams;
  posix_spawn_file_actions_init(&streams);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_WRONLY, 0);
  std::vector<Descriptor> copies;  // Out of the way of 3 and 4, which the originals may have.
  int next = 3;
  for (const int descriptor : launch.descriptors) {
    copies.emplace_back(fcntl(descriptor, F_DUPFD_CLOEXEC, 10));
    posix_spawn_file_actions_adddup2(&streams, copies.back().get(), next++);
  }
  posix_spawn_file_actions_addclosefrom_np(&streams, next);
  pid_t process = 0;
  const int error =
      posix_spawn(&process, launch.arguments[0].c_str(), &streams, nullptr,
                  pointersTo(launch.arguments).data(), pointersTo(launch.environment).data());
  posix_spawn_file_actions_destroy(&streams);
  if (error != 0) throw std::runtime_error("could not start " + launch.arguments[0]);
  process_ = process;
  quitsByItself_ = launch.quitsByItself;
}

BrowserDriver::Json BrowserDriver::call(const std::string& method, Json parameters) {
  send({{"id", ++calls_}, {"method", method}, {"params", std::move(parameters)}});
  while (true) {
    Json message = receive();
    if (message.contains("method")) {
      notice(message["method"], message["params"]);
    } else if (message.contains("error")) {
      throw std::runtime_error(method + ": " + message.dump());
    } else {
      return message["result"];
    }
  }
}

void BrowserDriver::noticeRequest(const std::string& address, bool isImage) {
  if (address.starts_with("http") || isImage) complain(address);
}

}  // namespace parlor

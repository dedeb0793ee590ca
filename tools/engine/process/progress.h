#pragma once

#include <functional>
#include <string>
#include <thread>

namespace parlor {

// For as long as it lives, shows each second on standard error that work is going on. Work that
// takes under half a second shows nothing.
class Progress {
 public:
  explicit Progress(std::function<std::string()> describe);  // Called from another thread.
  explicit Progress(const std::string& label) : Progress([label] { return label; }) {}

 private:
  std::jthread ticker_;
};

}  // namespace parlor

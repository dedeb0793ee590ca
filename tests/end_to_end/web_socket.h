// As much of a WebSocket client (RFC 6455) as it takes to exchange texts with Firefox.
#pragma once

#include <string>

#include "tools/engine/base/system.h"

namespace parlor {

class WebSocket {
 public:
  WebSocket(int port, const std::string& path);  // On 127.0.0.1.

  void send(const std::string& text);
  std::string receive();

 private:
  std::string take(size_t count);
  size_t takeNumber(size_t bytes);

  Descriptor socket_;
  std::string unread_;
};

}  // namespace parlor

#include "tests/end_to_end/web_socket.h"

#include <netinet/in.h>
#include <sys/socket.h>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

// A frame's first byte. Firefox never splits a message, and by default sends no pings.
constexpr size_t kWholeText = 0x81;
// Its second byte has the length, or says that the next bytes do.
constexpr size_t kLengthInTwoBytes = 126;
constexpr size_t kLengthInEightBytes = 127;
constexpr size_t kMasked = 0x80;

std::string bigEndian(size_t number, int bytes) {
  std::string text;
  while (bytes-- > 0) text += static_cast<char>(number >> (8 * bytes));
  return text;
}

}  // namespace

WebSocket::WebSocket(int port, const std::string& path)
    : socket_(check(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), "make a socket")) {
  const sockaddr_in address = {
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
  check(connect(socket_.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address),
        "reach the browser");
  const Strings request = {
      cat("GET ", path, " HTTP/1.1"), cat("Host: 127.0.0.1:", port),
      "Connection: Upgrade",          "Upgrade: websocket",
      "Sec-WebSocket-Version: 13",    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA=="};
  socket_.writeAll(join(request, "\r\n") + "\r\n\r\n", "write to the browser");
  std::string answer;
  while (!answer.ends_with("\r\n\r\n")) answer += take(1);
  if (!answer.starts_with("HTTP/1.1 101")) throw std::runtime_error("the browser said " + answer);
}

void WebSocket::send(const std::string& text) {
  std::string frame = bigEndian(kWholeText, 1);
  if (text.size() < kLengthInTwoBytes) {
    frame += bigEndian(kMasked | text.size(), 1);
  } else if (text.size() <= 0xffff) {
    frame += bigEndian(kMasked | kLengthInTwoBytes, 1) + bigEndian(text.size(), 2);
  } else {
    frame += bigEndian(kMasked | kLengthInEightBytes, 1) + bigEndian(text.size(), 8);
  }
  constexpr char kMask = 1;  // A client must mask its text, and Firefox refuses a mask of zeros.
  frame.append(4, kMask);
  for (const char byte : text) frame += static_cast<char>(byte ^ kMask);
  socket_.writeAll(frame, "write to the browser");
}

std::string WebSocket::receive() {
  if (takeNumber(1) != kWholeText) throw std::runtime_error("the browser has hung up");
  const size_t length = takeNumber(1);
  if (length == kLengthInTwoBytes) return take(takeNumber(2));
  if (length == kLengthInEightBytes) return take(takeNumber(8));
  return take(length);
}

std::string WebSocket::take(size_t count) {
  while (unread_.size() < count) {
    if (socket_.readInto(unread_) <= 0) throw std::runtime_error("the browser has quit");
  }
  std::string taken = unread_.substr(0, count);
  unread_.erase(0, count);
  return taken;
}

size_t WebSocket::takeNumber(size_t bytes) {
  size_t number = 0;
  for (const unsigned char byte : take(bytes)) number = number << 8 | byte;
  return number;
}

}  // namespace parlor

#include "tools/engine/base/system.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

namespace parlor {

void throwSystemError(std::string_view what) {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "could not " + std::string(what));
}

std::string environmentVariable(const char* name, std::string_view otherwise) {
  const char* const value = std::getenv(name);
  return std::string(value != nullptr && *value != '\0' ? value : otherwise);
}

Descriptor::~Descriptor() {
  if (isOpen()) close(number_);
}

long Descriptor::readInto(std::string& text) const {
  std::array<char, 1 << 16> buffer;
  long count = 0;
  do {
    count = read(number_, buffer.data(), buffer.size());
  } while (count < 0 && errno == EINTR);
  if (count > 0) text.append(buffer.data(), count);
  return count;
}

void Descriptor::writeAll(std::string_view text, std::string_view what) const {
  while (!text.empty()) {
    const long count = write(number_, text.data(), text.size());
    if (count < 0 && errno == EINTR) continue;
    text.remove_prefix(check(count, what));
  }
}

Pipe::Pipe() {
  std::array<int, 2> ends{};
  check(pipe(ends.data()), "make a pipe");
  reader = Descriptor(ends[0]);
  writer = Descriptor(ends[1]);
}

}  // namespace parlor

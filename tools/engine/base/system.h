// Errors and file descriptors.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace parlor {

// A wrong call or a mistake in a file that the user wrote. The message says what to do about it;
// commands print it and exit with status 2.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Throws "could not <what>: <errno in words>".
[[noreturn]] void throwSystemError(std::string_view what);

// Passes on the result of a system call, unless it is negative.
template <typename Number>
Number check(Number result, std::string_view what) {
  if (result < 0) throwSystemError(what);
  return result;
}

// An environment variable, or `otherwise` if it is unset or empty.
std::string environmentVariable(const char* name, std::string_view otherwise = "");

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  ~Descriptor();
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }

  int get() const { return number_; }
  bool isOpen() const { return number_ >= 0; }

  // Appends what one read() gives, and returns what read() returned.
  long readInto(std::string& text) const;
  void writeAll(std::string_view text, std::string_view what) const;

 private:
  int number_;
};

struct Pipe {
  Pipe();
  Descriptor reader;
  Descriptor writer;
};

}  // namespace parlor

// How a test says that the student's work is wrong.
#pragma once

#include <exception>
#include <optional>
#include <string>

namespace parlor {

// Ends the test as a failure, unless the test catches it to try another way. Any other exception
// that leaves a test is a fault of the test's own.
class Failure : public std::exception {
 public:
  explicit Failure(std::string message, std::string verdict = "failed");

  const std::string& message() const { return message_; }
  const std::string& verdict() const { return verdict_; }
  const char* what() const noexcept override { return wrapped_.c_str(); }

  // Recovers a Failure from what GoogleTest reports of an exception.
  static std::optional<Failure> fromReport(std::string_view report);

 private:
  std::string message_;
  std::string verdict_;
  std::string wrapped_;
};

}  // namespace parlor

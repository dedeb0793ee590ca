#include "tools/dialogue/failure.h"

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

// printable() text never holds this, so a student's output cannot pass for a Failure's frame.
constexpr char kSeparator = '\x1f';

}  // namespace

Failure::Failure(std::string message, std::string verdict)
    : message_(printable(message)),
      verdict_(std::move(verdict)),
      wrapped_(cat(kSeparator, verdict_, kSeparator, message_, kSeparator)) {}

std::optional<Failure> Failure::fromReport(std::string_view report) {
  const Strings parts = split(report, kSeparator);
  if (parts.size() != 4) return std::nullopt;
  return Failure(parts[2], parts[1]);
}

}  // namespace parlor

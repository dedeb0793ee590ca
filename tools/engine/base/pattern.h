// POSIX extended regular expressions, in which ^ and $ stand for the ends of a line.
#pragma once

#include <regex.h>

#include <optional>
#include <string>
#include <string_view>

namespace parlor {

class Pattern {
 public:
  struct Match {
    size_t start = 0;
    size_t end = 0;
    std::string group;  // What the first brackets matched; the whole if there are none.
  };

  // Throws UsageError if it is not valid.
  explicit Pattern(const std::string& expression, bool ignoresCase = false);
  ~Pattern() { regfree(&compiled_); }
  Pattern(const Pattern&) = delete;
  Pattern& operator=(const Pattern&) = delete;

  // The first that starts at `from` or later.
  std::optional<Match> find(const std::string& text, size_t from = 0) const;

 private:
  regex_t compiled_{};
};

}  // namespace parlor

#pragma once

#include <optional>

#include "tools/engine/base/files.h"

namespace parlor {

// A folder of values under keys of any length, which many processes may use at once. Student code
// never gets to see it. An entry that is damaged counts as absent.
class Cache {
 public:
  // With an empty `folder` it keeps nothing.
  explicit Cache(fs::path folder) : folder_(std::move(folder)) {}

  std::optional<std::string> get(const std::string& key) const;
  void put(const std::string& key, const std::string& value) const;

 private:
  fs::path folder_;
};

// A short name for a text. Two texts may share one, so whoever uses it compares the texts too.
std::string shortName(const std::string& text);

}  // namespace parlor

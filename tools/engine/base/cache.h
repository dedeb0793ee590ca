#pragma once

#include <optional>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"

namespace parlor {

// A folder of values under keys of any length, which many processes may use at once. Student code
// never gets to see it. An entry that is damaged counts as absent.
class Cache {
 public:
  // With an empty `folder` it keeps nothing.
  explicit Cache(fs::path folder) : folder_(std::move(folder)) {}

  std::optional<std::string> get(const std::string& key) const;
  void put(const std::string& key, const std::string& value) const;

  // Waits until nobody else holds this key, and holds it until the result is destroyed. So a value
  // that several want at once is made only once.
  Descriptor hold(const std::string& key) const;

 private:
  fs::path folder_;
};

// A short name for a text. Two texts may share one, so whoever uses it compares the texts too.
std::string shortName(std::string_view text);

// A text that no other files give.
std::string asKey(const Files& files);

}  // namespace parlor

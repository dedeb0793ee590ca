#pragma once

#include <functional>
#include <optional>

#include "tools/base/files.h"

namespace parlor {

// A folder of values under hashed keys, which many processes may use at once. Student code never
// gets to see it.
class Cache {
 public:
  explicit Cache(fs::path folder) : folder_(std::move(folder)) {}

  std::optional<std::string> get(std::string_view key) const;
  void put(std::string_view key, std::string_view value) const;

  // The value under `key`, which `make` provides if it is not there yet.
  std::string remember(std::string_view key, const std::function<std::string()>& make) const;

  const fs::path& folder() const { return folder_; }

 private:
  fs::path folder_;
};

}  // namespace parlor

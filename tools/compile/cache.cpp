#include "tools/compile/cache.h"

#include "tools/model/submission.h"

namespace parlor {

std::optional<std::string> Cache::get(std::string_view key) const {
  const fs::path file = folder_ / hashText(key);
  return fs::exists(file) ? std::optional(readFile(file)) : std::nullopt;
}

void Cache::put(std::string_view key, std::string_view value) const {
  replaceFile(folder_ / hashText(key), value);
}

std::string Cache::remember(std::string_view key, const std::function<std::string()>& make) const {
  if (std::optional<std::string> value = get(key)) return *value;
  std::string value = make();
  put(key, value);
  return value;
}

}  // namespace parlor

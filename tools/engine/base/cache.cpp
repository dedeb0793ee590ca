#include "tools/engine/base/cache.h"

#include "tools/engine/base/wire.h"

namespace parlor {
namespace {

struct CacheEntry {
  std::string key;
  std::string value;
  std::string checksum;

  auto fields() { return std::tie(key, value, checksum); }
};

}  // namespace

std::string shortName(const std::string& text) {
  return std::to_string(std::hash<std::string>()(text));
}

std::optional<std::string> Cache::get(const std::string& key) const {
  const fs::path file = folder_ / shortName(key);
  if (folder_.empty() || !fs::exists(file)) return std::nullopt;
  std::optional<CacheEntry> entry = decode<CacheEntry>(readFile(file));
  if (!entry || entry->key != key || entry->checksum != shortName(entry->value))
    return std::nullopt;
  return std::move(entry->value);
}

void Cache::put(const std::string& key, const std::string& value) const {
  if (folder_.empty()) return;
  replaceFile(folder_ / shortName(key), encode(CacheEntry{key, value, shortName(value)}));
}

}  // namespace parlor

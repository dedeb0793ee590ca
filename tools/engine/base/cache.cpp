#include "tools/engine/base/cache.h"

#include <fcntl.h>

#include <climits>
#include <functional>

#include "tools/engine/base/text.h"

namespace parlor {

std::string shortName(std::string_view text) {
  return std::to_string(std::hash<std::string_view>()(text));
}

std::string asKey(const Files& files) {
  std::string key = cat(files.size(), '\n');
  for (const auto& [name, text] : files) key += cat(name.size(), ' ', text.size(), ' ', name, text);
  return key;
}

// An entry is a line with the key's length, the key, a line with the value's checksum, and the
// value.
std::optional<std::string> Cache::get(const std::string& key) const {
  const fs::path file = folder_ / shortName(key);
  if (folder_.empty() || !fs::exists(file)) return std::nullopt;
  const std::string entry = readFile(file);
  const std::string heading = cat(key.size(), '\n', key);
  if (!entry.starts_with(heading)) return std::nullopt;
  const std::string_view rest = std::string_view(entry).substr(heading.size());
  const size_t lineEnd = rest.find('\n');
  const std::string_view value = rest.substr(lineEnd + 1);
  if (rest.substr(0, lineEnd) != shortName(value)) return std::nullopt;
  return std::string(value);
}

void Cache::put(const std::string& key, const std::string& value) const {
  if (folder_.empty()) return;
  replaceFile(folder_ / shortName(key), cat(key.size(), '\n', key, shortName(value), '\n', value));
}

// One byte of one file stands for the key. Where locks do not work, the value is made twice.
Descriptor Cache::hold(const std::string& key) const {
  if (folder_.empty()) return Descriptor();
  fs::create_directories(folder_);
  Descriptor file(open((folder_ / "locks").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666));
  const auto place = static_cast<off_t>(std::hash<std::string>()(key) % INT_MAX);
  const struct flock byte = {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = place, .l_len = 1};
  fcntl(file.get(), F_OFD_SETLKW, &byte);
  return file;
}

}  // namespace parlor

#include "tools/formats/hash.h"

#include <sha2.h>

#include <array>

#include "tools/engine/base/text.h"

namespace parlor {

std::string hashText(std::string_view text) {
  std::array<char, SHA256_DIGEST_STRING_LENGTH> digits{};
  return SHA256Data(reinterpret_cast<const uint8_t*>(text.data()), text.size(), digits.data());
}

std::string hashFiles(const Files& files) {
  std::string list;
  for (const auto& [name, contents] : files) list += cat(name, '\0', hashText(contents));
  return hashText(list);
}

}  // namespace parlor

#include "tools/course/systems/identity.h"

#include <algorithm>

#include "tools/formats/hash.h"

namespace parlor {

std::string studentId(std::string_view text) {
  constexpr size_t kLongest = 120;
  const std::string whole = printable(trim(text));
  size_t length = std::min(whole.size(), kLongest);
  while ((whole[length] & 0xC0) == 0x80) --length;
  std::string id = whole.substr(0, length);
  for (char& c : id) c = contains("/\\:*?\"<>|\n\t", {&c, 1}) ? '_' : c;
  return id.empty() || id[0] == '.' ? '_' + id : id;
}

std::string pseudonym(std::string_view text) { return "anon-" + hashText(text).substr(0, 10); }

std::string displayName(const Identity& who) {
  const bool named = !who.name.empty() && who.name != who.student;
  return replaceAll(printable(named ? cat(who.name, " (", who.student, ")") : who.student), "\n",
                    " ");
}

}  // namespace parlor

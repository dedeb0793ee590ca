#include "tools/course/intake/source_text.h"

#include <algorithm>

namespace parlor {

bool includesCppHeader(std::string_view code) {
  const auto isCpps = [](const Include& it) {
    return it.angled && it.name.find_first_of("./") == std::string::npos;
  };
  return std::ranges::any_of(includesOf(code), isCpps) && !contains(code, "__cplusplus");
}

bool looksLikeCpp(std::string_view code) {
  Strings signs = {"::", "class", "namespace", "nullptr", "constexpr"};
  if (!contains(code, "stdbool.h")) signs.emplace_back("bool");
  const auto isSign = [&](const Token& token) { return contains(signs, token.text); };
  return includesCppHeader(code) || std::ranges::any_of(tokensOf(code), isSign);
}

Strings quotedIncludes(std::string_view code) {
  Strings names;
  for (const Include& include : includesOf(code)) {
    if (!include.angled) names.push_back(include.name);
  }
  return names;
}

}  // namespace parlor

#include "tools/engine/base/pattern.h"

#include <array>

#include "tools/engine/base/system.h"
#include "tools/engine/base/text.h"

namespace parlor {

Pattern::Pattern(const std::string& expression, bool ignoresCase) {
  // POSIX would take it for the letter d, and no program could pass.
  if (contains(replaceAll(expression, "\\\\", ""), "\\d"))
    throw UsageError(quote(expression) + " has \\d, which POSIX does not know. Write [0-9].");
  const int flags = REG_EXTENDED | REG_NEWLINE | (ignoresCase ? REG_ICASE : 0);
  const int error = regcomp(&compiled_, expression.c_str(), flags);
  if (error == 0) return;
  std::array<char, 200> why{};
  regerror(error, &compiled_, why.data(), why.size());
  throw UsageError(cat(quote(expression), " is not a regular expression: ", why.data(), '.'));
}

std::optional<Pattern::Match> Pattern::find(const std::string& text, size_t from) const {
  std::array<regmatch_t, 2> found{};
  found[0] = {static_cast<regoff_t>(from), static_cast<regoff_t>(text.size())};
  if (from > text.size() ||
      regexec(&compiled_, text.c_str(), found.size(), found.data(), REG_STARTEND) != 0)
    return std::nullopt;
  const regmatch_t& group = found[found[1].rm_so < 0 ? 0 : 1];
  return Match{.start = static_cast<size_t>(found[0].rm_so),
               .end = static_cast<size_t>(found[0].rm_eo),
               .group = text.substr(group.rm_so, group.rm_eo - group.rm_so)};
}

}  // namespace parlor

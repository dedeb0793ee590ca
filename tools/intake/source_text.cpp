#include "tools/intake/source_text.h"

#include <algorithm>
#include <cctype>

namespace parlor {
namespace {

constexpr size_t kNone = std::string_view::npos;

bool isWordLetter(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

// The length of the comment, literal, word or symbol with which `code` starts.
size_t tokenLength(std::string_view code) {
  const auto through = [&](std::string_view end, size_t from) {
    const size_t at = code.find(end, from);
    return at == kNone ? code.size() : at + end.size();
  };
  if (code.starts_with("//")) return through("\n", 2);
  if (code.starts_with("/*")) return through("*/", 2);
  if (const size_t open = code.substr(0, 19).find('('); code.starts_with("R\"") && open != kNone) {
    return through(cat(')', code.substr(2, open - 2), '"'), open);
  }
  size_t at = 1;
  if (code[0] == '"' || code[0] == '\'') {
    while (at < code.size() && code[at] != code[0] && code[at] != '\n')
      at += code[at] == '\\' ? 2 : 1;
    return std::min(at + 1, code.size());
  }
  if (!isWordLetter(code[0])) return 1;
  const bool number = code[0] >= '0' && code[0] <= '9';  // 1'000
  while (at < code.size() && (isWordLetter(code[at]) || (number && code[at] == '\''))) ++at;
  return at;
}

// Calls `visit` with each token but comments and blanks, and the two before it.
template <typename Visitor>
void visitTokens(std::string_view code, Visitor visit) {
  std::string_view first;
  std::string_view second;
  while (!code.empty()) {
    const std::string_view token = code.substr(0, tokenLength(code));
    code.remove_prefix(token.size());
    if (contains(" \t\r\n", token) || token.starts_with("//") || token.starts_with("/*")) continue;
    visit(first, second, token);
    first = second;
    second = token;
  }
}

}  // namespace

bool definesMain(std::string_view code) {
  bool found = false;
  visitTokens(code, [&](std::string_view before, std::string_view name, std::string_view after) {
    found |= name == "main" && after == "(" && before != "." && before != ":" && before != "return";
  });
  return found;
}

bool includesCppHeader(std::string_view code) {
  bool found = false;
  visitTokens(code, [&](std::string_view first, std::string_view second, std::string_view name) {
    const size_t end = name.data() + name.size() - code.data();
    found |= first == "include" && second == "<" && code.substr(end).starts_with('>');
  });
  return found && !contains(code, "__cplusplus");
}

bool looksLikeCpp(std::string_view code) {
  bool found = includesCppHeader(code);
  const bool hasBool = contains(code, "stdbool.h");
  visitTokens(code, [&](std::string_view /*first*/, std::string_view last, std::string_view token) {
    found |= (last == ":" && token == ":") || token == "class" || token == "namespace" ||
             token == "nullptr" || token == "constexpr" || (token == "bool" && !hasBool);
  });
  return found;
}

Strings quotedIncludes(std::string_view code) {
  Strings names;
  changeIncludes(code, [&](const std::string& name) { return names.emplace_back(name); });
  return names;
}

std::string changeIncludes(std::string_view code,
                           const std::function<std::string(const std::string&)>& change) {
  std::string changed;
  size_t done = 0;
  visitTokens(code, [&](std::string_view first, std::string_view second, std::string_view name) {
    if (first != "#" || second != "include" || name.size() < 3) return;
    if (!name.starts_with('"') || !name.ends_with('"')) return;
    const size_t start = name.data() - code.data() + 1;
    changed += code.substr(done, start - done);
    changed += change(std::string(name.substr(1, name.size() - 2)));
    done = start + name.size() - 2;
  });
  return changed.append(code.substr(done));
}

}  // namespace parlor

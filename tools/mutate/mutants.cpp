#include "tools/mutate/mutants.h"

#include <algorithm>
#include <cctype>
#include <map>

#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

// The same length as `source`, with comments and the insides of literals blanked out.
std::string codeOnly(const std::string& source) {
  std::string code = source;
  for (const Token& token : tokensOf(source)) {
    using enum Token::Kind;
    if (token.kind != kComment && token.kind != kLiteral && token.kind != kHeaderName) continue;
    const auto start = code.begin() + static_cast<long>(token.offset);
    std::replace_if(start, start + std::ssize(token.text), [](char c) { return c != '\n'; }, ' ');
  }
  return code;
}

bool isWordCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

// Operators stand between blanks, as clang-format leaves them; that tells < from a template's.
Strings replacementsFor(const std::string& token) {
  static const std::map<std::string, Strings> kSwaps = {
      {"<", {"<=", ">="}}, {"<=", {"<", ">"}}, {">", {">=", "<="}}, {">=", {">", "<"}},
      {"==", {"!="}},      {"!=", {"=="}},     {"&&", {"||"}},      {"||", {"&&"}},
      {"+", {"-"}},        {"-", {"+"}},       {"+=", {"="}},       {"true", {"false"}},
      {"false", {"true"}}};
  if (const auto number = parseInteger(token)) return {cat(*number + 1), cat(*number - 1)};
  return kSwaps.contains(token) ? kSwaps.at(token) : Strings();
}

}  // namespace

std::vector<Mutant> mutantsOf(const std::string& source) {
  const Strings lines = split(source, '\n');
  const Strings code = split(codeOnly(source), '\n');
  std::vector<Mutant> mutants;
  bool startsStatement = true;
  for (size_t i = 0; i < lines.size(); ++i) {
    for (size_t at = 0, end = 0; at < code[i].size(); at = end) {
      const bool word = isWordCharacter(code[i][at]);
      for (end = at + 1; end < code[i].size() && code[i][at] != ' ' && code[i][end] != ' ' &&
                         isWordCharacter(code[i][end]) == word;)
        ++end;
      if (!word && at > 0 && code[i][at - 1] != ' ') continue;
      if (!word && end < code[i].size() && code[i][end] != ' ') continue;
      for (const std::string& replacement : replacementsFor(code[i].substr(at, end - at))) {
        mutants.push_back({i + 1, std::string(lines[i]).replace(at, end - at, replacement)});
      }
    }
    const std::string statement = trim(code[i]);
    if (statement.empty() || statement == "#include") continue;
    if (startsStatement && code[i].starts_with("  ") && statement.ends_with(';') &&
        !statement.starts_with('}')) {
      mutants.push_back({i + 1, ";"});
    }
    startsStatement = contains(";{}:", statement.substr(statement.size() - 1));
  }
  return mutants;
}

std::string applied(const std::string& source, const Mutant& mutant) {
  Strings lines = split(source, '\n');
  lines.at(mutant.line - 1) = mutant.text;
  return join(lines, "\n");
}

}  // namespace parlor

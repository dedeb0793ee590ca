#include "tools/engine/base/tokens.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

using Kind = Token::Kind;

constexpr size_t kNone = std::string_view::npos;

// Longer ones first.
const Strings kOperators = splitWords(
    "<=> <<= >>= ->* ... :: -> .* ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= ##");
const Strings kLiteralPrefixes = splitWords("L u U u8 R LR uR UR u8R");

bool isWordLetter(char c) {
  const auto byte = static_cast<unsigned char>(c);
  return std::isalnum(byte) != 0 || c == '_' || c == '$' || byte >= 0x80;
}

// The length of the backslash and line end with which `code` starts, or 0.
size_t spliceLength(std::string_view code) {
  if (code.starts_with("\\\r\n")) return 3;
  return code.starts_with("\\\n") ? 2 : 0;
}

size_t lengthThrough(std::string_view code, std::string_view end, size_t from) {
  const size_t at = code.find(end, from);
  return at == kNone ? code.size() : at + end.size();
}

size_t lineCommentLength(std::string_view code) {
  size_t at = 0;
  while (at < code.size() && code[at] != '\n' && code[at] != '\r') {
    at += std::max<size_t>(spliceLength(code.substr(at)), 1);
  }
  return at;
}

// A literal that is never closed ends with its line.
size_t quotedLength(std::string_view code) {
  size_t at = 1;
  while (at < code.size() && code[at] != code[0] && code[at] != '\n') {
    at += code[at] == '\\' ? std::max<size_t>(spliceLength(code.substr(at)), 2) : 1;
  }
  return at < code.size() && code[at] == code[0] ? at + 1 : std::min(at, code.size());
}

size_t rawLength(std::string_view code) {
  constexpr size_t kLongestOpening = 18;
  const size_t open = code.substr(0, kLongestOpening).find('(');
  if (open == kNone) return quotedLength(code);
  return lengthThrough(code, cat(')', code.substr(1, open - 1), '"'), open);
}

// 1'000, 0x1p-3 and 2.5e+7f are each one.
size_t numberLength(std::string_view code) {
  size_t at = 1;
  for (; at < code.size(); ++at) {
    const bool isSign =
        contains("+-", code.substr(at, 1)) && contains("eEpP", code.substr(at - 1, 1));
    const bool isSeparator = code[at] == '\'' && at + 1 < code.size() && isWordLetter(code[at + 1]);
    if (!isWordLetter(code[at]) && code[at] != '.' && !isSign && !isSeparator) break;
  }
  return at;
}

struct Piece {
  Kind kind;
  size_t length;
};

Piece wordOrLiteral(std::string_view code) {
  const size_t length = std::ranges::find_if_not(code, isWordLetter) - code.begin();
  const std::string_view word = code.substr(0, length);
  const std::string_view rest = code.substr(length);
  const bool beforeQuote = rest.starts_with('"') || rest.starts_with('\'');
  if (!beforeQuote || !contains(kLiteralPrefixes, word)) return {Kind::kWord, length};
  return {Kind::kLiteral, length + (word.ends_with('R') ? rawLength(rest) : quotedLength(rest))};
}

Piece firstPiece(std::string_view code, bool afterInclude) {
  if (code.starts_with("//")) return {Kind::kComment, lineCommentLength(code)};
  if (code.starts_with("/*")) return {Kind::kComment, lengthThrough(code, "*/", 2)};
  if (afterInclude && (code[0] == '<' || code[0] == '"')) {
    const size_t end = code.find_first_of(code[0] == '<' ? ">\n" : "\"\n", 1);
    if (end != kNone && code[end] != '\n') return {Kind::kHeaderName, end + 1};
  }
  if (code[0] == '"' || code[0] == '\'') return {Kind::kLiteral, quotedLength(code)};
  if (isDigit(code[0]) || (code[0] == '.' && code.size() > 1 && isDigit(code[1]))) {
    return {Kind::kNumber, numberLength(code)};
  }
  if (isWordLetter(code[0])) return wordOrLiteral(code);
  for (const std::string& symbol : kOperators) {
    if (code.starts_with(symbol)) return {Kind::kSymbol, symbol.size()};
  }
  return {Kind::kSymbol, 1};
}

std::string lastPart(std::string_view path) {
  return std::string(path.substr(path.find_last_of("/\\") + 1));
}

}  // namespace

Tokens tokensOf(std::string_view code) {
  Tokens tokens;
  int line = 1;
  int directives = 0;
  bool inDirective = false;
  size_t onLine = 0;  // The tokens so far on this line, comments aside.
  bool afterInclude = false;
  for (size_t at = code.size() - withoutByteOrderMark(code).size(); at < code.size();) {
    const std::string_view rest = code.substr(at);
    size_t length = std::max<size_t>(spliceLength(rest), 1);
    if (rest[0] == '\n' || rest[0] == '\r') {
      inDirective = afterInclude = false;
      onLine = 0;
    } else if (length == 1 && std::isspace(static_cast<unsigned char>(rest[0])) == 0) {
      const Piece piece = firstPiece(rest, afterInclude);
      length = piece.length;
      if (onLine == 0 && rest[0] == '#') {
        inDirective = true;
        ++directives;
      }
      const std::string text(rest.substr(0, length));
      tokens.push_back({piece.kind, text, at, line, inDirective ? directives : 0});
      if (piece.kind != Kind::kComment) {
        ++onLine;
        afterInclude = inDirective && onLine == 2 && text == "include";
      }
    }
    line += static_cast<int>(std::ranges::count(rest.substr(0, length), '\n'));
    at += length;
  }
  return tokens;
}

Tokens tokensWithoutComments(std::string_view code) {
  Tokens tokens = tokensOf(code);
  std::erase_if(tokens, [](const Token& token) { return token.isComment(); });
  return tokens;
}

std::vector<Include> includesOf(std::string_view code) {
  std::vector<Include> includes;
  for (const Token& token : tokensOf(code)) {
    if (token.kind != Kind::kHeaderName || token.text.size() < 3) continue;
    includes.push_back({.name = token.text.substr(1, token.text.size() - 2),
                        .angled = token.text[0] == '<',
                        .offset = token.offset + 1});
  }
  return includes;
}

std::string changeIncludes(std::string_view code,
                           const std::function<std::string(const Include&)>& change) {
  std::string changed;
  size_t done = 0;
  for (const Include& include : includesOf(code)) {
    changed += code.substr(done, include.offset - done);
    changed += change(include);
    done = include.offset + include.name.size();
  }
  return changed.append(code.substr(done));
}

Files filesNamedIn(std::string_view code, const Files& files) {
  Files found;
  for (std::vector<std::string_view> unread = {code}; !unread.empty();) {
    std::set<std::string> named;
    std::string previous;
    for (const Token& token : tokensOf(unread.back())) {
      const bool isLineMark = token.directive > 0 && isDigits(previous);
      previous = token.text;
      if (isLineMark || (token.kind != Kind::kHeaderName && token.kind != Kind::kLiteral)) continue;
      named.insert(lastPart(token.text.substr(1, token.text.size() - 2)));
    }
    unread.pop_back();
    for (const auto& [name, contents] : files) {
      if (named.contains(lastPart(name)) && found.emplace(name, contents).second)
        unread.push_back(contents);
    }
  }
  return found;
}

Files filesNamedBy(const std::string& source, const Files& files) {
  Files found = filesNamedIn(files.at(source), files);
  found.emplace(source, files.at(source));
  return found;
}

bool definesMain(std::string_view code) {
  if (!contains(code, "main")) return false;
  const Tokens tokens = tokensWithoutComments(code);
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    if (tokens[i].text != "main" || tokens[i + 1].text != "(") continue;
    if (i == 0 || !contains(Strings{".", "->", "::", "return"}, tokens[i - 1].text)) return true;
  }
  return false;
}

}  // namespace parlor

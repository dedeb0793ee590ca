#include "tools/course/similarity/traits.h"

#include <algorithm>
#include <cctype>
#include <set>

#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

using Kind = Trait::Kind;

constexpr size_t kShapeLength = 12;
constexpr size_t kWordingLength = 4;
constexpr size_t kShortestWord = 4;

uint64_t hashOf(std::string_view text) { return std::hash<std::string_view>()(text); }

std::string_view shapeOf(const Token& token) {
  static const std::set<std::string_view> kKept = {
      "break",  "case",   "catch",  "class",    "continue", "delete", "do",
      "else",   "enum",   "for",    "goto",     "if",       "new",    "return",
      "sizeof", "struct", "switch", "template", "throw",    "try",    "while"};
  if (token.kind == Token::Kind::kWord && !kKept.contains(token.text)) return "name";
  if (token.kind == Token::Kind::kNumber) return "0";
  return token.kind == Token::Kind::kLiteral ? "text" : std::string_view(token.text);
}

// Without what a copier can add or drop at no cost: includes, braces, const and std::.
Tokens tellingTokens(const Tokens& all) {
  static const std::set<std::string_view> kIdle = {"{", "}", "const", "std", "::"};
  std::set<int> includes;
  for (const Token& token : all) {
    if (token.directive > 0 && token.text == "include") includes.insert(token.directive);
  }
  Tokens tokens;
  for (const Token& token : all) {
    if (!token.isComment() && !includes.contains(token.directive) && !kIdle.contains(token.text))
      tokens.push_back(token);
  }
  return tokens;
}

void addRuns(const Tokens& tokens, Kind kind, size_t length, std::vector<Trait>& traits) {
  constexpr uint64_t kPrime = 0x100000001b3;
  std::vector<uint64_t> parts;
  for (const Token& token : tokens)
    parts.push_back(hashOf(kind == Kind::kShape ? shapeOf(token) : token.text));
  for (size_t start = 0; start + length <= tokens.size(); ++start) {
    uint64_t hash = length;
    for (size_t i = start; i < start + length; ++i) hash = hash * kPrime + parts[i];
    traits.push_back({hash, kind, tokens[start].line, tokens[start + length - 1].line});
  }
}

void addWords(const Token& token, std::vector<Trait>& traits) {
  std::string text = lowerCase(token.text);
  std::ranges::replace_if(text, [](unsigned char c) { return c < 128 && !std::isalpha(c); }, ' ');
  for (const std::string& word : splitWords(text)) {
    if (word.size() >= kShortestWord)
      traits.push_back({hashOf(word), Kind::kWord, token.line, token.line, word});
  }
}

Hashes collect(const Files& code, const Hashes& given, bool shapesOnly) {
  Hashes hashes;
  for (const auto& [name, text] : code) {
    for (const Trait& trait : traitsOf(text)) {
      if (!shapesOnly || trait.kind == Kind::kShape) hashes.push_back(trait.hash);
    }
  }
  std::ranges::sort(hashes);
  Hashes own;
  std::set_difference(hashes.begin(), std::unique(hashes.begin(), hashes.end()), given.begin(),
                      given.end(), std::back_inserter(own));
  return own;
}

}  // namespace

std::vector<Trait> traitsOf(std::string_view code) {
  const Tokens all = tokensOf(code);
  const Tokens telling = tellingTokens(all);
  std::vector<Trait> traits;
  addRuns(telling, Kind::kShape, kShapeLength, traits);
  addRuns(telling, Kind::kWording, kWordingLength, traits);
  for (const Token& token : all) {
    if (token.text.size() >= kShortestWord && token.directive == 0) addWords(token, traits);
  }
  return traits;
}

Hashes hashesOf(const Files& code, const Hashes& given) { return collect(code, given, false); }
Hashes shapesOf(const Files& code, const Hashes& given) { return collect(code, given, true); }

size_t countShared(const Hashes& first, const Hashes& second) {
  Hashes shared;
  std::ranges::set_intersection(first, second, std::back_inserter(shared));
  return shared.size();
}

Files codeToCompare(Files files, Strings& passedOver) {
  constexpr size_t kLargest = 200 << 10;
  constexpr size_t kOpening = 300;
  Files code;
  for (auto& [name, text] : files) {
    if (!isSource(name) && !isHeader(name)) continue;
    const bool isGenerated =
        contains(text.substr(0, kOpening), "DO NOT EDIT") && text.size() > kLargest / 10;
    if (text.size() > kLargest || isGenerated) {
      passedOver.push_back(name);
    } else {
      code[name] = std::move(text);
    }
  }
  return code;
}

}  // namespace parlor

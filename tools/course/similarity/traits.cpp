#include "tools/course/similarity/traits.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <unordered_set>

#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

using Kind = Trait::Kind;

constexpr size_t kShapeLength = 12;
constexpr size_t kWordingLength = 4;
constexpr size_t kShortestWord = 4;

uint64_t hashOf(std::string_view text) { return std::hash<std::string_view>()(text); }

bool isKeyword(std::string_view word) {
  static const std::unordered_set<std::string_view> kWords = {
      "break",  "case",   "catch",  "class",    "continue", "delete", "do",
      "else",   "enum",   "for",    "goto",     "if",       "new",    "return",
      "sizeof", "struct", "switch", "template", "throw",    "try",    "while"};
  return kWords.contains(word);
}

bool isPartOfAType(std::string_view word) {
  static const std::unordered_set<std::string_view> kWords = {
      "auto", "bool",  "char",   "const",  "double", "float",    "int",
      "long", "short", "signed", "size_t", "string", "unsigned", "void"};
  return kWords.contains(word);
}

// Each of these gives what stands for a token in a run, or "" to leave it out.
using Spelling = std::string_view (*)(const Token&);

std::string_view wordingOf(const Token& token) {
  const std::string_view text = token.text;
  return text == "{" || text == "}" || text == "const" ? "" : text;
}

std::string_view shapeOf(const Token& token) {
  if (token.kind == Token::Kind::kLiteral) return "text";
  const bool isName =
      token.kind == Token::Kind::kWord && !isKeyword(token.text) && !isPartOfAType(token.text);
  return isName ? "name" : std::string_view(token.text);
}

std::string_view outlineOf(const Token& token) {
  if (wordingOf(token).empty()) return "";
  if (token.kind == Token::Kind::kNumber) return "0";
  return isPartOfAType(token.text) ? "name" : shapeOf(token);
}

// Without comments, includes and std::, which a copier adds or drops at no cost.
Tokens tellingTokens(Tokens tokens) {
  std::set<int> includes;
  for (const Token& token : tokens) {
    if (token.directive > 0 && token.text == "include") includes.insert(token.directive);
  }
  std::erase_if(tokens, [&](const Token& token) {
    const std::string_view text = token.text;
    return token.isComment() || includes.contains(token.directive) || text == "std" || text == "::";
  });
  return tokens;
}

void addRuns(const Tokens& tokens, Spelling spell, Kind kind, std::vector<Trait>& traits) {
  constexpr uint64_t kPrime = 0x100000001b3;
  const size_t length = kind == Kind::kShape ? kShapeLength : kWordingLength;
  std::vector<uint64_t> parts;
  std::vector<int> lines;
  for (const Token& token : tokens) {
    const std::string_view text = spell(token);
    if (text.empty()) continue;
    parts.push_back(hashOf(text));
    lines.push_back(token.line);
  }
  for (size_t start = 0; start + length <= parts.size(); ++start) {
    uint64_t hash = length;
    for (size_t i = start; i < start + length; ++i) hash = hash * kPrime + parts[i];
    traits.push_back({hash, kind, lines[start], lines[start + length - 1]});
  }
}

void addWords(const Token& token, std::vector<Trait>& traits) {
  std::string word;
  for (const unsigned char c : token.text + ' ') {
    if (c >= 128 || std::isalpha(c) != 0) {
      word += static_cast<char>(std::tolower(c));
      continue;
    }
    if (word.size() >= kShortestWord)
      traits.push_back({hashOf(word), Kind::kWord, token.line, token.line, word});
    word.clear();
  }
}

Hashes without(Hashes hashes, const Hashes& given) {
  std::ranges::sort(hashes);
  Hashes own;
  std::set_difference(hashes.begin(), std::unique(hashes.begin(), hashes.end()), given.begin(),
                      given.end(), std::back_inserter(own));
  own.shrink_to_fit();
  return own;
}

}  // namespace

std::vector<Trait> traitsOf(std::string_view code) {
  Tokens tokens = tokensOf(code);
  std::vector<Trait> traits;
  traits.reserve(3 * tokens.size());
  for (const Token& token : tokens) {
    if (token.text.size() >= kShortestWord && token.directive == 0) addWords(token, traits);
  }
  tokens = tellingTokens(std::move(tokens));
  addRuns(tokens, shapeOf, Kind::kShape, traits);
  addRuns(tokens, wordingOf, Kind::kWording, traits);
  return traits;
}

TraitHashes hashesOf(const Files& code, const TraitHashes& given) {
  TraitHashes all;
  for (const auto& [name, text] : code) {
    for (const Trait& trait : traitsOf(text)) {
      if (trait.kind == Kind::kShape) all.shapes.push_back(trait.hash);
      if (trait.kind == Kind::kWording) all.wordings.push_back(trait.hash);
      if (trait.kind == Kind::kWord) all.words.push_back(trait.hash);
    }
  }
  return {without(std::move(all.shapes), given.shapes),
          without(std::move(all.wordings), given.wordings),
          without(std::move(all.words), given.words)};
}

Hashes outlinesOf(const Files& code, const Hashes& given) {
  std::vector<Trait> traits;
  for (const auto& [name, text] : code)
    addRuns(tellingTokens(tokensOf(text)), outlineOf, Kind::kShape, traits);
  Hashes hashes;
  for (const Trait& trait : traits) hashes.push_back(trait.hash);
  return without(std::move(hashes), given);
}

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

#include "tools/course/similarity/traits.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <unordered_map>
#include <unordered_set>

#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

constexpr size_t kShapeLength = 12;
constexpr size_t kWordingLength = 4;
constexpr size_t kShortestWord = 4;
constexpr uint64_t kPrime = 0x100000001b3;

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

// A word that a programmer may have chosen.
bool isChosenName(const Token& token) {
  static const Strings kList = splitWords(
      "NULL and constexpr default define elif endif explicit extern false friend ifdef ifndef "
      "include inline namespace noexcept not nullptr operator or override private protected public "
      "static this true typedef typename union using virtual volatile");
  static const std::unordered_set<std::string_view> kOthers(kList.begin(), kList.end());
  return token.kind == Token::Kind::kWord && !isKeyword(token.text) && !isPartOfAType(token.text) &&
         !kOthers.contains(token.text);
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

bool endsALine(std::string_view text) {
  return text == "endl" || text == R"("\n")" || text == R"('\n')";
}

// Without what a copier adds or drops at no cost: comments, includes, std:: and ends of lines.
Tokens tellingTokens(Tokens tokens) {
  std::set<int> includes;
  for (const Token& token : tokens) {
    if (token.directive > 0 && token.text == "include") includes.insert(token.directive);
  }
  Tokens telling;
  telling.reserve(tokens.size());
  const auto follows = [&](size_t back, std::string_view text) {
    return telling.size() >= back && telling[telling.size() - back].text == text;
  };
  for (Token& token : tokens) {
    const std::string_view text = token.text;
    if (token.isComment() || includes.contains(token.directive) || text == "std" || text == "::")
      continue;
    if (endsALine(text) && follows(1, "<<")) {
      telling.pop_back();
    } else if (text == ";" && follows(1, "namespace") && follows(2, "using")) {
      telling.resize(telling.size() - 2);
    } else {
      telling.push_back(std::move(token));
    }
  }
  return telling;
}

// The hash of each run of `length` tokens, in their order.
std::vector<uint64_t> runsOf(const Tokens& tokens, Spelling spell, size_t length) {
  std::vector<uint64_t> parts;
  for (const Token& token : tokens) {
    const std::string_view text = spell(token);
    if (!text.empty()) parts.push_back(hashOf(text));
  }
  std::vector<uint64_t> runs;
  for (size_t start = 0; start + length <= parts.size(); ++start) {
    uint64_t hash = length;
    for (size_t i = start; i < start + length; ++i) hash = hash * kPrime + parts[i];
    runs.push_back(hash);
  }
  return runs;
}

// One changed token makes a dozen new runs, so it is the tokens that say how much was added.
size_t tokensOutside(const std::vector<uint64_t>& runs, const Hashes& given) {
  if (runs.empty()) return 0;
  std::vector<bool> isGiven(runs.size() + kShapeLength - 1);
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    if (std::ranges::binary_search(given, *run))
      std::fill_n(isGiven.begin() + (run - runs.begin()), kShapeLength, true);
  }
  return std::count(isGiven.begin(), isGiven.end(), false);
}

// As `total` is in "int total = 0". The library's names are used, but not declared.
bool isDeclaredAt(const Tokens& tokens, size_t i) {
  if (i == 0 || i + 1 == tokens.size() || tokens[i - 1].kind != Token::Kind::kWord) return false;
  return tokens[i].directive == 0 && contains("=;,()[{", tokens[i + 1].text) &&
         !isKeyword(tokens[i - 1].text) && isChosenName(tokens[i]);
}

void addWords(const Tokens& tokens, Strings& words) {
  for (size_t i = 0; i < tokens.size(); ++i) {
    const bool isText = tokens[i].isComment() || tokens[i].kind == Token::Kind::kLiteral;
    if (!isText && !isDeclaredAt(tokens, i)) continue;
    Token word = {.kind = Token::Kind::kWord};
    for (const unsigned char c : tokens[i].text + ' ') {
      if (c >= 128 || std::isalpha(c) != 0) {
        word.text += static_cast<char>(std::tolower(c));
        continue;
      }
      if (word.text.size() >= kShortestWord && isChosenName(word)) words.push_back(word.text);
      word.text.clear();
    }
  }
}

// Each name counts as the number of its first appearance, and all else as it is written.
class Digest {
 public:
  void add(const Tokens& tokens) {
    for (const Token& token : tokens) {
      if (token.isComment()) continue;
      const uint64_t hash = hashOf(token.text);
      value_ *= kPrime;
      value_ += isChosenName(token) ? names_.try_emplace(hash, names_.size()).first->second : hash;
    }
  }

  uint64_t value() const { return value_; }

 private:
  std::unordered_map<uint64_t, uint64_t> names_;
  uint64_t value_ = 1;
};

template <typename Item>
void leaveOut(const std::vector<Item>& given, std::vector<Item>& items) {
  std::ranges::sort(items);
  std::vector<Item> own;
  std::set_difference(items.begin(), std::unique(items.begin(), items.end()), given.begin(),
                      given.end(), std::back_inserter(own));
  own.shrink_to_fit();
  items = std::move(own);
}

}  // namespace

size_t countShared(const Hashes& first, const Hashes& second) {
  Hashes shared;
  std::ranges::set_intersection(first, second, std::back_inserter(shared));
  return shared.size();
}

Traits traitsOf(const Files& code, const Traits& starter) {
  Traits traits;
  Digest digest;
  for (const auto& [name, text] : code) {
    Tokens tokens = tokensOf(text);
    digest.add(tokens);
    addWords(tokens, traits.words);
    tokens = tellingTokens(std::move(tokens));
    std::ranges::copy(runsOf(tokens, shapeOf, kShapeLength), std::back_inserter(traits.shapes));
    std::ranges::copy(runsOf(tokens, wordingOf, kWordingLength),
                      std::back_inserter(traits.wordings));
    const std::vector<uint64_t> outlines = runsOf(tokens, outlineOf, kShapeLength);
    traits.ownTokens += tokensOutside(outlines, starter.outlines);
    std::ranges::copy(outlines, std::back_inserter(traits.outlines));
  }
  leaveOut(starter.shapes, traits.shapes);
  leaveOut(starter.wordings, traits.wordings);
  leaveOut(starter.outlines, traits.outlines);
  leaveOut(starter.words, traits.words);
  traits.digest = digest.value();
  return traits;
}

Files codeToCompare(Files files, Strings* passedOver) {
  constexpr size_t kLargest = 200 << 10;
  constexpr size_t kOpening = 300;
  Files code;
  for (auto& [name, text] : files) {
    if (!isSource(name) && !isHeader(name)) continue;
    const bool isGenerated =
        contains(text.substr(0, kOpening), "DO NOT EDIT") && text.size() > kLargest / 10;
    if (text.size() > kLargest || isGenerated) {
      if (passedOver != nullptr) passedOver->push_back(name);
    } else {
      code[name] = std::move(text);
    }
  }
  return code;
}

}  // namespace parlor

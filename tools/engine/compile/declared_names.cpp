#include "tools/engine/compile/declared_names.h"

#include <algorithm>

#include "tools/engine/base/outline.h"

namespace parlor {
namespace {

// The tokens outside all brackets, with each opening bracket. Template arguments go altogether.
Tokens outermost(const Tokens& tokens) {
  Tokens outer;
  int brackets = 0;
  int angles = 0;
  bool inValue = false;  // After an =, where < compares.
  for (const Token& token : tokens) {
    const std::string& text = token.text;
    const bool spellsOperator = !outer.empty() && outer.back().text == "operator";
    const bool countsAngles = brackets == 0 && !inValue && !spellsOperator;
    if (countsAngles && text == "<") ++angles;
    if (brackets == 0 && angles == 0) {
      outer.push_back(token);
      inValue = (inValue && text != ",") || (text == "=" && !spellsOperator);
    }
    if (countsAngles && (text == ">" || text == ">>"))
      angles = std::max(0, angles - static_cast<int>(text.size()));
    if (text == "(" || text == "{" || text == "[") ++brackets;
    if (text == ")" || text == "}" || text == "]") --brackets;
  }
  return outer;
}

bool isWordToken(const Token& token) { return token.kind == Token::Kind::kWord; }

bool hasToken(const Tokens& tokens, std::string_view text) {
  return std::ranges::count(tokens, text, &Token::text) > 0;
}

void addEnumerators(const Tokens& tokens, DeclaredNames& names) {
  for (size_t i = 1; i < tokens.size(); ++i) {
    const std::string& before = tokens[i - 1].text;
    if (isWordToken(tokens[i]) && (before == "{" || before == ","))
      names.defined.insert(tokens[i].text);
  }
}

// `std::vector<int> row(5);` looks much like the declaration of a function.
bool hasValueAfter(const Token& bracket, const Tokens& tokens) {
  const auto next = std::ranges::upper_bound(tokens, bracket.offset, {}, &Token::offset);
  return next != tokens.end() &&
         (next->kind == Token::Kind::kNumber || next->kind == Token::Kind::kLiteral);
}

void addNamesOf(const Declaration& declaration, DeclaredNames& names) {
  static const Strings kTypeWords = splitWords("class struct union enum");
  static const Strings kAfterType = splitWords("{ : final");
  static const Strings kAfterName = splitWords("( { [ = ; ,");
  static const Strings kNoNames = splitWords("__attribute__ alignas decltype void int char final");
  const Tokens& tokens = declaration.tokens;
  const Tokens outer = outermost(tokens);
  const bool specialises = tokens.size() > 2 && tokens[1].text == "<" && tokens[2].text == ">";
  if (specialises || (tokens[0].text == "using" && !hasToken(outer, "="))) return;
  if (hasToken(outer, "enum") && !hasToken(outer, "class") && !declaration.bodyStart)
    addEnumerators(tokens, names);

  bool inValue = false;  // Or among the base classes.
  // From 1, since a name follows its type. So TEST(...) declares none.
  for (size_t i = 1; i + 1 < outer.size(); ++i) {
    const std::string& before = outer[i - 1].text;
    const std::string& after = outer[i + 1].text;
    const std::string& text = outer[i].text;
    inValue = text == "=" || text == ":" || (inValue && text != "," && text != "{");
    if (inValue || !isWordToken(outer[i]) || contains(kNoNames, text)) continue;
    if (text == "operator") {
      if (before != "::")
        (declaration.bodyStart ? names.defined : names.promised).insert(text + after);
      return;
    }
    if (contains(kTypeWords, before) && contains(kAfterType, after)) {
      names.defined.insert(text);
    } else if (contains(kAfterName, after) && !contains(kTypeWords, text)) {
      const bool isPrototype = after == "(" && !hasValueAfter(outer[i + 1], tokens);
      const bool isPromise = !declaration.bodyStart && (isPrototype || hasToken(outer, "extern") ||
                                                        contains(kTypeWords, before));
      if (before != "::") (isPromise ? names.promised : names.defined).insert(text);
      if (after == "(") return;
    }
  }
}

struct SymbolWords {
  std::string owner;  // Its class or namespace, if any.
  std::string word;
  std::string sign;  // If the word is "operator".
};

SymbolWords wordsOfSymbol(const std::string& symbol) {
  SymbolWords words;
  const Tokens outer = outermost(tokensOf(symbol));
  for (size_t i = 0; i < outer.size() && outer[i].text != "(" && outer[i].text != "["; ++i) {
    if (outer[i].text == "::") words.owner = words.word;
    if (isWordToken(outer[i])) words.word = outer[i].text;
    if (words.word != "operator" || i + 1 == outer.size()) continue;
    words.sign = outer[i + 1].text;
    break;
  }
  return words;
}

}  // namespace

DeclaredNames namesDeclaredIn(const Files& files) {
  DeclaredNames names;
  for (const auto& [file, code] : files) {
    if (!isSource(file) && !isHeader(file)) continue;
    for (const Declaration& declaration : outlineOf(code)) {
      if (!declaration.isMember) addNamesOf(declaration, names);
    }
  }
  return names;
}

// A lost brace spoils an outline, so this goes by the tokens: a definition follows its type.
bool mayDefine(std::string_view code, const std::string& symbol) {
  static const Strings kEndsOfTypes = splitWords(":: * & > >> ~");
  static const Strings kBeforeUses = splitWords("return else new case throw");
  const auto [owner, word, sign] = wordsOfSymbol(symbol);
  const Tokens tokens = tokensWithoutComments(code);
  if (!owner.empty() && !hasToken(tokens, owner)) return false;
  for (size_t i = 1; i + 1 < tokens.size(); ++i) {
    const Token& before = tokens[i - 1];
    const bool followsType = contains(kEndsOfTypes, before.text) ||
                             (isWordToken(before) && !contains(kBeforeUses, before.text));
    const bool isOwner = tokens[i + 1].text == "::";  // As in Die::Die, for "vtable for Die".
    const bool isIt = tokens[i].text == word && (sign.empty() || tokens[i + 1].text == sign);
    if (isIt && (followsType || isOwner)) return true;
  }
  return false;
}

std::string wordOfSymbol(const std::string& symbol) {
  const SymbolWords words = wordsOfSymbol(symbol);
  return words.word + words.sign;
}

}  // namespace parlor

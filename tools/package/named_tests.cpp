#include "tools/package/named_tests.h"

#include <algorithm>
#include <set>

#include "tools/engine/base/outline.h"
#include "tools/engine/base/system.h"
#include "tools/package/visible_code.h"

namespace parlor {
namespace {

using Words = std::set<std::string>;

// The word by which a function, or a macro such as START_TEST(name), stands for this test; or "".
std::string functionOf(const Declaration& declaration, const std::string& test) {
  if (!declaration.bodyStart) return "";
  const std::string name = test.substr(0, test.find(" #"));
  for (size_t i = 0; i < *declaration.bodyStart; ++i) {
    const std::string& word = declaration.tokens[i].text;
    const bool isCalled = declaration.tokens[i + 1].text == "(";
    const bool isInMacro =
        i > 0 && (declaration.tokens[i - 1].text == "(" || declaration.tokens[i - 1].text == ",");
    if ((isCalled || isInMacro) && (word == name || word == cat('"', name, '"'))) return word;
    const Strings usual = {"test" + lowerCase(name), "test_" + lowerCase(name),
                           lowerCase(name) + "_test"};
    if (isCalled && contains(usual, lowerCase(word))) return word;
  }
  return "";
}

// Blanks tokens[first] to tokens[last], and the comments among them and just before them.
void blankTokens(std::string& code, const Token& first, const Token& last, Words& freed) {
  const Tokens all = tokensOf(code);
  auto token = std::ranges::find(all, first.offset, &Token::offset);
  while (token != all.begin() && (token - 1)->isComment()) --token;
  for (; token != all.end() && token->offset <= last.offset; ++token) {
    if (token->directive > 0) continue;
    freed.insert(token->text);
    blankOut(code, *token);
  }
}

// RUN_TEST(f); tcase_add_test(group, f); cmocka_unit_test(f), and the like.
void blankRegistrations(std::string& code, const std::string& function, Words& freed) {
  static const Strings kStarts = splitWords("RUN_TEST tcase_add_ cmocka_unit_test");
  const Tokens tokens = tokensWithoutComments(code);
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const auto startsIt = [&](const std::string& it) { return tokens[i].text.starts_with(it); };
    if (tokens[i].directive > 0 || tokens[i + 1].text != "(" ||
        std::ranges::none_of(kStarts, startsIt))
      continue;
    size_t end = i + 1;
    bool namesIt = false;
    for (int open = 1; open > 0 && ++end < tokens.size();) {
      open += tokens[end].text == "(" ? 1 : tokens[end].text == ")" ? -1 : 0;
      namesIt |= tokens[end].text == function;
    }
    if (!namesIt || end + 1 >= tokens.size()) continue;
    const bool takesNext = tokens[end + 1].text == ";" || tokens[end + 1].text == ",";
    blankTokens(code, tokens[i], tokens[end + (takesNext ? 1 : 0)], freed);
  }
}

size_t usesOf(const std::string& word, const Files& sources) {
  size_t uses = 0;
  for (const auto& [file, code] : sources)
    uses += std::ranges::count(tokensWithoutComments(code), word, &Token::text);
  return uses;
}

bool hide(const std::string& test, Files& sources, Words& freed) {
  for (auto& [file, code] : sources) {
    for (const Declaration& declaration : outlineOf(code)) {
      const std::string function = functionOf(declaration, test);
      if (function.empty()) continue;
      const Tokens& tokens = declaration.tokens;
      for (auto& [other, text] : sources) blankRegistrations(text, function, freed);
      const size_t body = *declaration.bodyStart;
      if (usesOf(function, sources) ==
          static_cast<size_t>(std::ranges::count(tokens, function, &Token::text))) {
        blankTokens(code, tokens.front(), tokens.back(), freed);
      } else if (body + 2 < tokens.size()) {
        blankTokens(code, tokens[body + 1], tokens[tokens.size() - 2], freed);
      }
      return true;
    }
  }
  return false;
}

// Returns whether there was one.
bool dropAnUnusedHelper(Files& sources, Words& freed) {
  for (auto& [file, code] : sources) {
    if (!isSource(file)) continue;  // A header may be the course's framework.
    for (const Declaration& declaration : outlineOf(code)) {
      const Tokens& tokens = declaration.tokens;
      const std::string name = nameOfDeclaration(tokens);
      const bool isMacro =
          name == tokens[0].text || (declaration.bodyStart && std::ranges::none_of(name, islower));
      if (declaration.isMember || isMacro || !freed.contains(name) ||
          contains(Strings{"main", "setUp", "tearDown"}, name))
        continue;
      if (usesOf(name, sources) >
          static_cast<size_t>(std::ranges::count(tokens, name, &Token::text)))
        continue;
      blankTokens(code, tokens.front(), tokens.back(), freed);
      return true;
    }
  }
  return false;
}

}  // namespace

Files withoutNamedTests(Files sources, const Strings& hidden) {
  if (hidden.empty()) return sources;
  Words freed;  // All words of what was taken out.
  for (const std::string& test : hidden) {
    if (hide(test, sources, freed) || contains(test, " #")) continue;
    throw UsageError(cat("The hidden test ", quote(test),
                         " has no function of that name, so it cannot be cut out of "
                         "the handout. Give the visible tests a file of their own."));
  }
  while (dropAnUnusedHelper(sources, freed)) {
  }
  for (auto& [file, code] : sources) code = withoutEmptyStretches(code);
  return sources;
}

}  // namespace parlor

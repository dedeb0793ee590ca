#include "tools/package/visible_code.h"

#include <algorithm>
#include <set>

#include "tools/engine/base/outline.h"

namespace parlor {
namespace {

using Names = std::set<std::string>;

struct Part {
  std::string file;
  Declaration declaration;
  bool kept = false;
};

// TEST(...), or INSTANTIATE_TEST_SUITE_P(...).
bool isMacroCall(const Tokens& tokens) {
  const auto isCapital = [](char c) { return c == '_' || (c >= 'A' && c <= 'Z'); };
  return tokens.size() > 4 && std::ranges::all_of(tokens[0].text, isCapital) &&
         tokens[1].text == "(";
}

bool isTestCalled(const Tokens& tokens, const std::string& name) {
  const auto title = std::ranges::find_if(
      tokens, [](const Token& token) { return token.text.starts_with('"') || token.text == "{"; });
  if (title->text == "{") {  // GoogleTest, as in "Prefix/Suite.Test/3" or "Suite/0.Test".
    const Strings halves = split(name, '.');
    return halves.size() == 2 && contains(split(halves[0], '/'), tokens[2].text) &&
           split(halves[1], '/')[0] == tokens[4].text;
  }
  const std::string text = replaceAll(title->text.substr(1, title->text.size() - 2), "\\\"", "\"");
  if (contains(tokens[0].text, "TEMPLATE"))
    return name.starts_with(text + " - ") || name.starts_with(text + '<');
  return trim(name) == (contains(tokens[0].text, "SCENARIO") ? "Scenario: " + text : trim(text));
}

bool isWanted(const Declaration& declaration, const Strings& tests, const Names& used) {
  const Tokens& tokens = declaration.tokens;
  if (!isMacroCall(tokens)) {
    const std::string name = nameOfDeclaration(tokens);
    return name.empty() || used.contains(name);
  }
  if (!declaration.bodyStart) {  // It sets up a suite, which it names first or after a prefix.
    return used.contains(tokens[tokens[0].text.starts_with("INSTANTIATE") ? 4 : 2].text);
  }
  return std::ranges::any_of(tests, [&](const auto& test) { return isTestCalled(tokens, test); });
}

// Until nothing more is wanted: a helper may use another.
void choose(std::vector<Part>& parts, const Strings& tests, Names used) {
  for (bool grew = true; grew;) {
    grew = false;
    for (Part& part : parts) {
      if (part.kept || !isWanted(part.declaration, tests, used)) continue;
      part.kept = true;
      grew = true;
      for (const Token& token : part.declaration.tokens) used.insert(token.text);
    }
  }
}

void emptyOtherNamesakes(std::string& code, const std::vector<Namesake>& visible) {
  for (const Declaration& test : outlineOf(code)) {
    if (!test.bodyStart || !isMacroCall(test.tokens)) continue;
    const auto isCalledSo = [&](const Namesake& it) {
      return isTestCalled(test.tokens, it.written);
    };
    const auto isIt = [&](const Namesake& it) { return isCalledSo(it) && test.covers(it.line); };
    if (std::ranges::none_of(visible, isCalledSo) || std::ranges::any_of(visible, isIt)) continue;
    const size_t from = test.tokens[*test.bodyStart].end();
    blankOut(code, {.text = code.substr(from, test.tokens.back().offset - from), .offset = from});
  }
}

}  // namespace

std::string nameOfDeclaration(const Tokens& tokens) {
  static const Strings kUnnamed = splitWords("operator namespace PrintTo StringMaker");
  static const Strings kEnds = splitWords("( { [ = ; : final");
  int angles = 0;
  std::string name;
  for (const Token& token : tokens) {
    if (contains(kUnnamed, token.text)) return "";
    if (angles == 0 && contains(kEnds, token.text)) break;
    if (token.text == "enum") return "";
    angles += token.text == "<" ? 1 : 0;
    if (angles == 0) name = token.text;
    if (token.text == ">" || token.text == ">>") angles -= static_cast<int>(token.text.size());
  }
  return name;
}

std::string withoutEmptyStretches(const std::string& code) {
  std::string text;
  for (const std::string& line : splitLines(code)) {
    const std::string kept = line.substr(0, line.find_last_not_of(" \t\r") + 1);
    if (!kept.empty() || !(text.empty() || text.ends_with("\n\n"))) text += kept + '\n';
  }
  return text;
}

Files withOnlyTests(Files sources, Strings names, const std::vector<Namesake>& namesakes) {
  for (const Namesake& namesake : namesakes) names.push_back(namesake.written);
  for (auto& [file, code] : sources) emptyOtherNamesakes(code, namesakes);
  std::vector<Part> parts;
  Names inDirectives;
  for (const auto& [file, code] : sources) {
    for (const Declaration& declaration : outlineOf(code)) {
      if (!declaration.isMember) parts.push_back({file, declaration});
    }
    for (const Token& token : tokensWithoutComments(code)) {
      if (token.directive > 0) inDirectives.insert(token.text);
    }
  }
  choose(parts, names, inDirectives);
  for (auto& entry : sources) {
    for (const Token& token : tokensOf(entry.second)) {
      const auto around = std::ranges::find_if(parts, [&](const Part& part) {
        const Tokens& tokens = part.declaration.tokens;
        return part.file == entry.first && tokens.front().offset <= token.offset &&
               token.offset <= tokens.back().offset;
      });

      const bool stays = around == parts.end() ? !token.isComment() : around->kept;
      if (!stays && token.directive == 0) blankOut(entry.second, token);
    }
    entry.second = withoutEmptyStretches(entry.second);
  }
  return sources;
}

}  // namespace parlor

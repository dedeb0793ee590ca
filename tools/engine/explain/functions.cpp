#include <algorithm>
#include <optional>
#include <string_view>

#include "tools/engine/base/outline.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/explain/clues.h"

namespace parlor {
namespace {

size_t indexOf(const Tokens& tokens, std::string_view text) {
  return std::ranges::find(tokens, text, &Token::text) - tokens.begin();
}

std::optional<Function> asFunction(const Declaration& declaration, const std::string& file) {
  const Tokens& tokens = declaration.tokens;
  const size_t open = indexOf(tokens, "(");
  const size_t close = indexOf(tokens, ")");
  const size_t noLater = std::min({indexOf(tokens, "="), indexOf(tokens, "{"), close});
  if (open == 0 || open >= noLater || close == tokens.size()) return std::nullopt;
  if (tokens[0].text == "friend") return std::nullopt;

  size_t start = open - 1;
  Function function = {.name = tokens[start].text,
                       .place = {file, tokens[start].line},
                       .lastLine = tokens.back().line};
  if (start > 0 && (tokens[start - 1].text == "~" || tokens[start - 1].text == "operator"))
    function.name = tokens[--start].text + function.name;
  if (start > 1 && tokens[start - 1].text == "::") function.owner = tokens[start - 2].text;
  for (size_t i = open; i + 1 < close; ++i)
    function.parameters += i == open || tokens[i].text == ",";

  // "= 0" and "= default" stand in for a body.
  const bool hasBody = declaration.bodyStart || tokens[tokens.size() - 3].text == "=";
  function.bodiesOwed = (declaration.isMember ? 1 : 0) - (hasBody ? 1 : 0);
  return function;
}

// A class comes after its members in an outline, and claims those that have no owner yet.
void claimMembers(const Tokens& tokens, std::vector<Function>& functions) {
  const size_t brace = indexOf(tokens, "{");
  std::string name;  // After the last keyword, as in "template <class T> class Box".
  for (size_t i = 1; i < brace && brace < tokens.size(); ++i) {
    if (tokens[i - 1].text == "class" || tokens[i - 1].text == "struct") name = tokens[i].text;
  }
  for (Function& function : functions) {
    if (function.owner.empty() && function.place.line >= tokens[0].line && function.bodiesOwed >= 0)
      function.owner = name;
  }
}

}  // namespace

std::vector<Function> functionsIn(const Files& sources) {
  std::vector<Function> all;
  for (const auto& [file, text] : sources) {
    if (!isStudentsCode(file, text)) continue;
    std::vector<Function> functions;
    for (const Declaration& declaration : outlineOf(text)) {
      if (const std::optional<Function> function = asFunction(declaration, file)) {
        functions.push_back(*function);
      } else {
        claimMembers(declaration.tokens, functions);
      }
    }
    all.insert(all.end(), functions.begin(), functions.end());
  }
  return all;
}

}  // namespace parlor

#include "tools/engine/compile/missing_returns.h"

#include <algorithm>
#include <ranges>

#include "tools/engine/base/outline.h"
#include "tools/engine/base/text.h"

namespace parlor {
namespace {

// "" for a declaration that is no function.
std::string functionName(const Declaration& it) {
  const auto bracket = std::ranges::find(it.tokens, "(", &Token::text);
  return it.bodyStart && bracket != it.tokens.begin() ? std::prev(bracket)->text : "";
}

// Whether the name at tokens[at] is called for its value, beyond doubt.
bool isCalledForValue(const Tokens& tokens, size_t at) {
  static const Strings kAfterAValue = splitWords("+ - * / % < > = == != <= >= ? & && | || ]");
  static const Strings kBeforeAValue = splitWords("= == != += -= <= >= + - * / % < > ! [ return");
  if (tokens[at + 1].text != "(") return false;
  size_t end = at + 1;
  for (int open = 0; end + 1 < tokens.size(); ++end) {
    open += (tokens[end].text == "(") - (tokens[end].text == ")");
    if (open == 0) break;
  }
  if (end + 1 == tokens.size()) return false;
  const std::string& before = tokens[at - 1].text;
  const std::string& after = tokens[end + 1].text;
  if (after == ")") {
    // An argument or a condition, but not the last part of a `for`.
    return contains(kBeforeAValue, before) || before == "(" || before == "," || before == "&&" ||
           before == "||" || before == "&" || before == "|";
  }
  return contains(kBeforeAValue, before) || contains(kAfterAValue, after) ||
         (after == "," && (before == "(" || before == ","));
}

// Its calls of itself do not count: `ask();` in place of `return ask();` is the very mistake.
bool isAlwaysCalledForValue(const std::string& name, const Files& files) {
  bool isCalled = false;
  for (const auto& [file, code] : files) {
    if (!isSource(file) && !isHeader(file)) continue;
    for (const Declaration& caller : outlineOf(code)) {
      if (!caller.bodyStart || functionName(caller) == name) continue;
      for (size_t at = *caller.bodyStart + 1; at + 1 < caller.tokens.size(); ++at) {
        if (caller.tokens[at].text != name) continue;
        if (!isCalledForValue(caller.tokens, at)) return false;
        isCalled = true;
      }
    }
  }
  return isCalled;
}

}  // namespace

std::optional<std::string> withReturnsChecked(const std::string& source, const Files& files,
                                              std::string_view warnings) {
  if (!contains(warnings, "[-Wreturn-type]")) return std::nullopt;
  const Strings lines = splitLines(warnings);
  std::string code = files.at(source);
  const std::vector<Declaration> outline = outlineOf(code);
  for (const Declaration& function : std::views::reverse(outline)) {
    const Token& end = function.tokens.back();
    const bool mayEnd = std::ranges::any_of(lines, [&](const std::string& it) {
      return it.starts_with(cat(source, ':', end.line, ':')) && contains(it, "[-Wreturn-type]");
    });
    const std::string name = functionName(function);
    if (!mayEnd || name.empty() || !isAlwaysCalledForValue(name, files)) continue;
    code.insert(end.offset,
                cat(";{ static struct { const char* file; unsigned line, column; } parlorPlace = "
                    "{__FILE__, ",
                    function.tokens.front().line,
                    ", 1}; extern void __ubsan_handle_missing_return(void*); "
                    "__ubsan_handle_missing_return(&parlorPlace); }"));
  }
  if (code == files.at(source)) return std::nullopt;
  return cat("#line 1 \"", source, "\"\n", code);
}

}  // namespace parlor

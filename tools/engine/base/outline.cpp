#include "tools/engine/base/outline.h"

#include <algorithm>

#include "tools/engine/base/text.h"

namespace parlor {
namespace {

class Outliner {
 public:
  explicit Outliner(std::string_view code) : tokens_(tokensWithoutComments(code)) {
    std::erase_if(tokens_, [](const Token& token) { return token.directive > 0; });
  }

  std::vector<Declaration> outline() {
    while (at_ < tokens_.size()) readScope(0, false);
    return std::move(found_);
  }

 private:
  // Reads through the } that ends the scope.
  void readScope(int depth, bool inClass) {
    while (at_ < tokens_.size() && !take("}")) readDeclaration(depth, inClass);
  }

  void readDeclaration(int depth, bool inClass) {
    constexpr int kDeepest = 50;
    const size_t start = at_;
    Strings seen;  // Outside brackets.
    std::optional<size_t> body;
    while (at_ < tokens_.size() && tokens_[at_].text != "}" && !body && !take(";")) {
      const std::string text = tokens_[at_].text;
      const bool mayEnter = text == "{" && depth < kDeepest;
      if (inClass && seen.size() == 1 && text == ":") {  // public:
        ++at_;
        return;
      }
      if (mayEnter && opensNamespace(seen)) {
        ++at_;
        return readScope(depth + 1, false);
      }
      if (mayEnter && opensClass(seen)) {
        ++at_;
        readScope(depth + 1, true);
      } else {
        if (text == "{" && opensBody(seen)) body = at_ - start;
        skipBracketOrToken();
      }
      seen.push_back(text);
    }
    if (at_ == start) return;
    const auto first = tokens_.begin();
    found_.push_back(
        {{first + static_cast<long>(start), first + static_cast<long>(at_)}, body, inClass});
  }

  static bool opensNamespace(const Strings& seen) {
    return contains(seen, "namespace") || seen == Strings{"extern", "\"C\""} ||
           seen == Strings{"TEST_SUITE", "("};
  }

  static bool opensClass(const Strings& seen) {
    const bool named = contains(seen, "class") || contains(seen, "struct");
    return named && !contains(seen, "(") && !contains(seen, "enum") && !contains(seen, "{");
  }

  // Not the braces of `int x{1}`, of `auto f = [] {}`, or of a constructor's `: x{1}`.
  static bool opensBody(const Strings& seen) {
    const bool mayHaveEquals = contains(seen, "operator") || contains(seen, "template");
    if (!contains(seen, "(") || (contains(seen, "=") && !mayHaveEquals)) return false;
    return !contains(seen, ":") || seen.back() == "(" || seen.back() == "{";
  }

  void skipBracketOrToken() {
    int open = 0;
    do {
      const std::string& text = tokens_[at_++].text;
      open += text == "(" || text == "{" || text == "[" ? 1 : 0;
      open -= text == ")" || text == "}" || text == "]" ? 1 : 0;
    } while (open > 0 && at_ < tokens_.size());
  }

  bool take(std::string_view text) {
    if (tokens_[at_].text != text) return false;
    ++at_;
    return true;
  }

  Tokens tokens_;
  size_t at_ = 0;
  std::vector<Declaration> found_;
};

}  // namespace

std::vector<Declaration> outlineOf(std::string_view code) { return Outliner(code).outline(); }

void blankOut(std::string& code, const Token& token) {
  const auto start = code.begin() + static_cast<long>(token.offset);
  std::replace_if(start, start + std::ssize(token.text), [](char c) { return c != '\n'; }, ' ');
}

}  // namespace parlor

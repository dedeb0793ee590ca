// The declarations of a C++ file, found from its brackets alone, so also where it does not compile.
#pragma once

#include <optional>

#include "tools/engine/base/tokens.h"

namespace parlor {

// A function, variable, class or use of a macro such as TEST. A namespace is none.
struct Declaration {
  Tokens tokens;                    // Without comments and directives; never empty.
  std::optional<size_t> bodyStart;  // For a function or a test, the index of its {.
  bool isMember = false;

  bool covers(int line) const { return tokens.front().line <= line && line <= tokens.back().line; }
};

// In order, each class after its members.
std::vector<Declaration> outlineOf(std::string_view code);

// Puts blanks in place of a token. No line moves.
void blankOut(std::string& code, const Token& token);

}  // namespace parlor

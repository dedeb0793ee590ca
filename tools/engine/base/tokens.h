// C and C++ source as data: its tokens and its #include lines. Safe on any bytes.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/base/files.h"

namespace parlor {

struct Token {
  enum class Kind { kWord, kNumber, kLiteral, kHeaderName, kSymbol, kComment };
  Kind kind = Kind::kSymbol;
  std::string text;  // As written: a literal with its quotes, a header's name with its <> or "".
  size_t offset = 0;
  int line = 1;
  int directive = 0;  // Which # line of the file it is part of, from 1; 0 for ordinary code.

  bool isComment() const { return kind == Kind::kComment; }
  size_t end() const { return offset + text.size(); }
};

using Tokens = std::vector<Token>;

Tokens tokensOf(std::string_view code);
Tokens tokensWithoutComments(std::string_view code);

struct Include {
  std::string name;     // Without its <> or "".
  bool angled = false;  // <name>, not "name".
  size_t offset = 0;    // Of the name.
};

std::vector<Include> includesOf(std::string_view code);

// The code with the name in each #include replaced by what `change` makes of it. No line moves.
std::string changeIncludes(std::string_view code,
                           const std::function<std::string(const Include&)>& change);

// The files that the code names in an #include or a string, those that they name, and so on.
// Only the last part of a path counts, so this errs towards too many.
Files filesNamedIn(std::string_view code, const Files& files);

// The same for one of `files`, with that file itself.
Files filesNamedBy(const std::string& source, const Files& files);

bool definesMain(std::string_view code);

}  // namespace parlor

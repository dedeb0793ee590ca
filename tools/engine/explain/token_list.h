// The tokens of some code, for looking at what stands around one. Beyond either end is "".
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "tools/engine/base/tokens.h"

namespace parlor {

class TokenList {
 public:
  explicit TokenList(std::string_view code) : tokens_(tokensWithoutComments(code)) {}

  long size() const { return std::ssize(tokens_); }
  const Token& at(long i) const { return i >= 0 && i < size() ? tokens_[i] : none_; }
  const std::string& operator[](long i) const { return at(i).text; }
  bool isWord(long i) const { return at(i).kind == Token::Kind::kWord; }

  bool isOneOf(long i, std::initializer_list<std::string_view> texts) const {
    return std::find(texts.begin(), texts.end(), at(i).text) != texts.end();
  }

  // Whether token i is being declared, as in "int score".
  bool followsType(long i) const {
    return isWord(i - 1) && !isOneOf(i - 1, {"return", "else", "do", "and", "or", "not"});
  }

 private:
  Tokens tokens_;
  Token none_;
};

}  // namespace parlor

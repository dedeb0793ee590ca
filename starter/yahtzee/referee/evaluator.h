// Works out the strings and lists of strings that a BUILD file writes as expressions.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "starter/yahtzee/referee/starlark.h"
#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor::yahtzee {

// Thrown for Starlark that may well be right, but is beyond this reader.
struct Unclear {};

struct Value {
  Strings items;
  bool isList = true;  // If not, it is the string items[0].
};

// The arguments of a call by their keywords. Those without one are under "0", "1" and so on.
std::map<std::string, Terms> argumentsIn(const Term& brackets);

class Evaluator {
 public:
  // `files` are those that a glob can find.
  explicit Evaluator(const Files& files) : files_(files) {}

  Value valueOf(Terms terms);

  // One without a value is defined, but in a way that was not understood.
  std::map<std::string, std::optional<Value>> variables = {
      {"True", {}}, {"False", {}}, {"None", {}}};

 private:
  Value operand(Terms terms);
  std::string textOf(Terms terms);
  Value filledIn(const Term& pattern, std::string_view gap, Terms filling);
  Value replaced(const Term& text, const Term& brackets);
  Value list(Terms inside);
  Value glob(const Term& brackets);

  const Files& files_;
  size_t work_ = 0;
};

}  // namespace parlor::yahtzee

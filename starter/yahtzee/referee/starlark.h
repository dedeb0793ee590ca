// The text of a BUILD file as nested terms.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace parlor::yahtzee {

// A name, a string (with its opening quote only), an opening bracket or one other character.
struct Term {
  std::string text;
  long line = 0;
  std::vector<Term> inside;  // Of a bracket.

  bool isString() const { return text.starts_with('"'); }
  bool isBracket() const { return text == "(" || text == "[" || text == "{"; }
  bool isName() const;
};

using Terms = std::span<const Term>;

// Leaves out comments, and line ends but those that end a statement. Throws a Failure that names a
// missing comma or an unmatched bracket.
std::vector<Term> termsOf(const std::string& buildText);

// Leaves out empty parts, such as the one after a last comma.
std::vector<Terms> splitAt(Terms terms, std::string_view separator);

[[noreturn]] void failAsUnreadable(const std::string& why);

}  // namespace parlor::yahtzee

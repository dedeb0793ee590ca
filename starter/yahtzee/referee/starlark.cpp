#include "starter/yahtzee/referee/starlark.h"

#include <algorithm>
#include <cctype>

#include "tools/dialogue/failure.h"
#include "tools/engine/base/text.h"

namespace parlor::yahtzee {
namespace {

constexpr size_t kDeepestBracket = 100;
constexpr std::string_view kOpeners = "([{";
constexpr std::string_view kClosers = ")]}";

bool isNameCharacter(char c) {
  return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_';
}

// Not yet nested.
std::vector<Term> tokenize(const std::string& text) {
  std::vector<Term> tokens;
  long line = 1;
  for (size_t at = 0, end = 0; at < text.size(); at = end) {
    end = at + 1;
    if (text[at] == '#') {
      end = text.find('\n', at);
      continue;
    }
    if (contains(" \t\r", cat(text[at]))) continue;
    if (text[at] == '"' || text[at] == '\'') {
      const std::string quotes(text.compare(at, 3, std::string(3, text[at])) == 0 ? 3 : 1,
                               text[at]);
      at += quotes.size();
      for (end = at; end < text.size() && text.compare(end, quotes.size(), quotes) != 0;)
        end += text[end] == '\\' ? 2 : 1;
      tokens.push_back({'"' + text.substr(at, end - at), line});
      end += quotes.size();
    } else {
      while (isNameCharacter(text[at]) && isNameCharacter(text[end])) end++;
      tokens.push_back({text.substr(at, end - at), line});
    }
    line += std::ranges::count(tokens.back().text, '\n');
  }
  return tokens;
}

}  // namespace

bool Term::isName() const { return isNameCharacter(text[0]); }

std::vector<Term> termsOf(const std::string& buildText) {
  const std::vector<Term> tokens = tokenize(buildText + "\n");
  std::vector<Term> open(1);  // The whole file, and then each bracket that is open.
  long valueLine = 0;         // Of the last token, if that ended a value inside brackets.
  for (size_t i = 0; i < tokens.size(); i++) {
    const Term& token = tokens[i];
    if (token.text == "\n" && open.size() > 1) continue;
    const bool isKeyword = token.isName() && i + 1 < tokens.size() && tokens[i + 1].text == "=";
    if (valueLine > 0 && (token.isString() || isKeyword))
      failAsUnreadable(cat("a comma is missing on line ", valueLine));
    const size_t closes = kClosers.find(token.text[0]);
    if (token.isBracket()) {
      open.push_back(token);
      if (open.size() > kDeepestBracket) break;
    } else if (closes == std::string_view::npos) {
      open.back().inside.push_back(token);
    } else {
      if (open.size() == 1)
        failAsUnreadable(cat("the ", token.text, " on line ", token.line, " closes nothing"));
      if (open.back().text[0] != kOpeners[closes]) break;
      Term whole = std::move(open.back());
      open.pop_back();
      open.back().inside.push_back(std::move(whole));
    }
    const bool endsValue = token.isString() || closes != std::string_view::npos;
    valueLine = open.size() > 1 && endsValue ? token.line : 0;
  }
  if (open.size() > 1)
    failAsUnreadable(
        cat("the ", open.back().text, " on line ", open.back().line, " is not closed"));
  return std::move(open[0].inside);
}

std::vector<Terms> splitAt(Terms terms, std::string_view separator) {
  std::vector<Terms> parts;
  for (size_t start = 0, end = 0; end <= terms.size(); end++) {
    if (end < terms.size() && terms[end].text != separator) continue;
    if (end > start) parts.push_back(terms.subspan(start, end - start));
    start = end + 1;
  }
  return parts;
}

void failAsUnreadable(const std::string& why) {
  throw Failure(cat("Bazel cannot read your BUILD file: ", why, '.'));
}

}  // namespace parlor::yahtzee

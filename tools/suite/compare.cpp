#include "tools/suite/compare.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

// A part of the output that is compared as a whole.
struct Token {
  std::string text;
  size_t line = 0;
};

// The length of the number that `text` starts with, or 0.
size_t numberLength(std::string_view text) {
  constexpr size_t kLongest = 400;
  const size_t first = text.find_first_not_of("+-.");
  if (first > 2 || !isDigit(text[first])) return 0;
  const std::string start(
      text.substr(0, std::min(kLongest, text.find_first_not_of("+-.0123456789eE"))));
  char* end = nullptr;
  std::strtod(start.c_str(), &end);
  const size_t length = end - start.c_str();
  return length > 0 && start[length - 1] == '.' ? length - 1 : length;  // A full stop is not its.
}

// Words; with `numbers`, a number stands alone even in "x=1.5,".
std::vector<Token> tokensOf(const Strings& lines, bool numbers) {
  std::vector<Token> tokens;
  for (size_t line = 0; line < lines.size(); ++line) {
    for (const std::string& word : splitWords(lines[line])) {
      bool open = false;
      for (std::string_view rest = word; !rest.empty();) {
        const size_t length = numbers ? numberLength(rest) : 0;
        if (!open || length > 0) tokens.push_back({"", line});
        tokens.back().text += rest.substr(0, std::max<size_t>(length, 1));
        rest.remove_prefix(std::max<size_t>(length, 1));
        open = length == 0;
      }
    }
  }
  return tokens;
}

bool isClose(const std::string& expected, const std::string& actual, double tolerance) {
  // A double cannot tell neighbouring whole numbers of 17 digits apart.
  if (tolerance == 0 && parseInteger(expected) && parseInteger(actual))
    return parseInteger(expected) == parseInteger(actual);
  const std::optional<double> a = parseNumber(expected);
  const std::optional<double> b = parseNumber(actual);
  // The small factor keeps a difference of exactly the tolerance from being lost to rounding.
  return a && b && std::abs(*a - *b) <= tolerance * std::max(1.0, std::abs(*a)) * (1 + 1e-9);
}

std::string showDifference(const Strings& expected, size_t expectedLine, const Strings& actual,
                           size_t actualLine) {
  const auto lineOf = [](const Strings& lines, size_t line) {
    return line < lines.size() ? lines[line] : "";
  };
  std::string want = lineOf(expected, expectedLine);
  std::string got = lineOf(actual, actualLine);
  size_t column =
      std::mismatch(want.begin(), want.end(), got.begin(), got.end()).first - want.begin();
  if (constexpr size_t kContext = 40; column > 2 * kContext) {
    want.replace(0, column - kContext, "...");
    got.replace(0, column - kContext, "...");
    column = kContext + 3;
  }
  const auto show = [](const std::string& line) {
    return line.empty() ? "nothing more" : quote(line);
  };
  std::string text =
      cat("In line ", std::min(actualLine + 1, std::max<size_t>(actual.size(), 1) + 1),
          " of the output\n  we expected     ", show(want), "\n  but it printed  ", show(got));
  if (want.empty() || got.empty()) return text;
  return cat(text, '\n', std::string(17 + quote(got.substr(0, column)).size(), ' '),
             "^ first difference");
}

// Each with its "\n", so that a missing last one shows.
Strings linesOf(std::string_view text) {
  Strings lines = split(replaceAll(text, "\r\n", "\n"), '\n');
  for (size_t i = 0; i + 1 < lines.size(); ++i) lines[i] += '\n';
  if (lines.back().empty()) lines.pop_back();
  return lines;
}

}  // namespace

std::optional<Failure> compareOutput(std::string_view expected, std::string_view actual,
                                     const Cases& how) {
  const Strings wanted = linesOf(expected);
  const Strings got = linesOf(actual);
  if (wanted == got) return std::nullopt;

  const bool numbers = how.compare == Cases::Compare::kNumbers;
  const std::vector<Token> a = tokensOf(wanted, numbers);
  const std::vector<Token> b = tokensOf(got, numbers);
  const auto [inA, inB] =
      std::mismatch(a.begin(), a.end(), b.begin(), b.end(), [&](const Token& x, const Token& y) {
        return x.text == y.text || (numbers && isClose(x.text, y.text, how.tolerance));
      });
  const bool sameWords = inA == a.end() && inB == b.end();
  if (sameWords && how.compare != Cases::Compare::kExact) return std::nullopt;

  const bool onlyWhiteSpace = join(splitWords(expected), "") == join(splitWords(actual), "");
  const char* const verdict = onlyWhiteSpace ? "differs only in white space" : "wrong output";
  if (how.compare == Cases::Compare::kExact) {
    const size_t line =
        std::mismatch(wanted.begin(), wanted.end(), got.begin(), got.end()).first - wanted.begin();
    return Failure(showDifference(wanted, line, got, line), verdict);
  }
  return Failure(showDifference(wanted, inA == a.end() ? wanted.size() : inA->line, got,
                                inB == b.end() ? got.size() : inB->line),
                 verdict);
}

}  // namespace parlor

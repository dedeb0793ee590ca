#include "tools/suite/compare.h"

#include <algorithm>
#include <cmath>

namespace parlor {
namespace {

// The length of the number that `text` starts with, or 0.
size_t numberLength(std::string_view text) {
  constexpr size_t kLongest = 400;
  text = text.substr(0, kLongest);
  const size_t first = text.substr(0, 3).find_first_not_of("+-.");
  if (first == std::string_view::npos || !isDigit(text[first])) return 0;
  const std::string start(text.substr(0, text.find_first_not_of("+-.0123456789eE")));
  char* end = nullptr;
  std::strtod(start.c_str(), &end);
  const size_t length = end - start.c_str();
  return length > 0 && start[length - 1] == '.' ? length - 1 : length;  // A full stop is not its.
}

// Goes through the words of an output. With `numbers`, a number stands alone even in "x=1.5,".
struct Words {
  std::string_view text;
  bool numbers = false;
  size_t start = 0;  // Of the word that next() gave.
  size_t end = 0;

  // Empty after the last.
  std::string_view next() {
    while (end < text.size() && isBlank(text[end])) ++end;
    start = end;
    end += numberAt(start);
    if (end > start) return text.substr(start, end - start);
    while (end < text.size() && !isBlank(text[end]) && numberAt(end) == 0) ++end;
    return text.substr(start, end - start);
  }

  size_t numberAt(size_t at) const { return numbers ? numberLength(text.substr(at)) : 0; }
  static bool isBlank(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
};

bool isClose(std::string_view expected, std::string_view actual, const Cases& how) {
  // A double cannot tell neighbouring whole numbers of 17 digits apart.
  if (how.tolerance == 0 && how.absoluteTolerance < 1 && parseInteger(expected) &&
      parseInteger(actual)) {
    return parseInteger(expected) == parseInteger(actual);
  }
  const std::optional<double> a = parseNumber(expected);
  const std::optional<double> b = parseNumber(actual);
  if (!a || !b) return false;
  const double allowed =
      std::max(how.absoluteTolerance, how.tolerance * std::max(1.0, std::abs(*a)));
  // The small terms keep a difference of exactly the tolerance from being lost to rounding.
  const double rounding = allowed > 0 ? allowed * 1e-9 + std::abs(*a) * 1e-15 : 0;
  return std::abs(*a - *b) <= allowed + rounding;
}

// With its "\n", so that a missing last one shows.
std::string_view lineAround(std::string_view text, size_t at) {
  const size_t start = text.substr(0, at).rfind('\n') + 1;
  return text.substr(start, std::min(text.find('\n', at), text.size()) + 1 - start);
}

std::string showDifference(std::string_view wanted, std::string_view printed) {
  size_t column = std::ranges::mismatch(wanted, printed).in1 - wanted.begin();
  constexpr size_t kContext = 40;
  const size_t skipped = column > 2 * kContext ? column - kContext : 0;
  const std::string dots = skipped > 0 ? "..." : "";
  const auto show = [&](std::string_view line) {
    return line.empty() ? "nothing more" : quote(cat(dots, line.substr(skipped)));
  };
  const std::string text =
      cat("  we expected     ", show(wanted), "\n  but it printed  ", show(printed));
  if (wanted.empty() || printed.empty()) return text;
  const std::string before = quote(cat(dots, printed.substr(skipped, column - skipped)));
  return cat(text, '\n', std::string(17 + before.size(), ' '), "^ first difference");
}

std::string withoutBlanks(std::string text) {
  std::erase_if(text, Words::isBlank);
  return text;
}

}  // namespace

std::optional<Failure> compareOutput(std::string_view expected, std::string_view actual,
                                     const Cases& how, const std::string& subject) {
  if (expected == actual) return std::nullopt;
  if (isBinary(expected)) {
    const size_t at = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    return Failure(cat("From byte ", at + 1, " of ", subject, '\n',
                       showDifference(expected.substr(at, 20), actual.substr(at, 20))),
                   "wrong output");
  }
  const std::string wanted = replaceAll(expected, "\r\n", "\n");
  const std::string got = replaceAll(actual, "\r\n", "\n");
  if (wanted == got) return std::nullopt;

  Words a = {wanted, how.compare == Cases::Compare::kNumbers};
  Words b = {got, a.numbers};
  if (how.compare == Cases::Compare::kExact) {
    a.start = b.start = std::ranges::mismatch(wanted, got).in1 - wanted.begin();
  } else {
    for (bool same = true; same;) {
      const std::string_view x = a.next();
      const std::string_view y = b.next();
      if (x.empty() && y.empty()) return std::nullopt;
      same = x == y || (a.numbers && isClose(x, y, how));
    }
  }
  const bool exact = how.compare == Cases::Compare::kExact;
  const auto lineOf = [&](const Words& it) {
    return exact || it.start < it.text.size() ? lineAround(it.text, it.start) : "";
  };
  const long line = 1 + std::ranges::count(b.text.substr(0, b.start), '\n');
  const bool onlyWhiteSpace = withoutBlanks(wanted) == withoutBlanks(got);
  return Failure(cat("In line ", line, " of ", subject, '\n', showDifference(lineOf(a), lineOf(b))),
                 onlyWhiteSpace ? "differs only in white space" : "wrong output");
}

}  // namespace parlor

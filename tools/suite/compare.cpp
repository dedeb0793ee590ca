#include "tools/suite/compare.h"

#include <algorithm>
#include <clocale>
#include <cmath>
#include <cwctype>

#include "tools/dialogue/dialogue.h"
#include "tools/engine/base/pattern.h"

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

// No character changes its length, so a place in the one text is that place in the other.
std::string withoutCase(std::string_view text) {
  static const locale_t kUnicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  std::string lower = lowerCase(text);
  for (size_t at = 0; kUnicode != nullptr && at < lower.size(); ++at) {
    const Character letter = firstCharacter(text.substr(at));
    const wint_t small = letter.length == 2 ? towlower_l(letter.code, kUnicode) : 0;
    if (small < 0x80 || small >= 0x800) continue;
    lower[at] = static_cast<char>(0xC0 | small >> 6);
    lower[at + 1] = static_cast<char>(0x80 | (small & 0x3F));
  }
  return lower;
}

// With its "\n", so that a missing last one shows.
std::string_view lineAround(std::string_view text, size_t at) {
  const size_t start = text.substr(0, at).rfind('\n') + 1;
  return text.substr(start, std::min(text.find('\n', at), text.size()) + 1 - start);
}

std::string showDifference(std::string_view wanted, std::string_view printed,
                           bool ignoresCase = false) {
  const std::string a = ignoresCase ? withoutCase(wanted) : std::string(wanted);
  const std::string b = ignoresCase ? withoutCase(printed) : std::string(printed);
  const size_t column = std::ranges::mismatch(a, b).in1 - a.begin();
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

std::string withoutTrailingBlanks(std::string_view text) {
  Strings lines = splitLines(text);
  for (std::string& line : lines) line.erase(line.find_last_not_of(" \t\r") + 1);
  while (!lines.empty() && lines.back().empty()) lines.pop_back();
  return lines.empty() ? "" : join(lines, "\n") + '\n';
}

// These give the end of what they find from `from` on, or npos.

size_t findWords(const std::string& line, const std::string& text, size_t from, const Cases& how) {
  for (Words rest = {text, true, from, from};;) {
    Words wanted = {line, true};
    Words found = rest;
    std::string_view word = wanted.next();
    for (; !word.empty(); word = wanted.next()) {
      const std::string_view other = found.next();
      if (word != other && !isClose(word, other, how)) break;
    }
    if (word.empty()) return found.end;
    if (rest.next().empty()) return std::string::npos;
  }
}

size_t findLine(const std::string& line, const std::string& text, size_t from, const Cases& how) {
  if (how.scope == Cases::Scope::kPattern) {
    const std::optional<Pattern::Match> match = Pattern(line, how.ignoresCase).find(text, from);
    return match ? match->end : std::string::npos;
  }
  std::string phrase =
      how.compare == Cases::Compare::kWords ? join(splitWords(line), " ") : trim(line);
  if (how.ignoresCase) phrase = withoutCase(phrase);
  if (how.compare == Cases::Compare::kNumbers) return findWords(phrase, text, from, how);
  const size_t at = findPhrase(text, phrase, from);
  return at == std::string::npos ? at : at + phrase.size();
}

std::optional<Failure> findEachLine(std::string_view expected, std::string_view actual,
                                    const Cases& how, const std::string& subject) {
  const std::string shown = stripTerminalCodes(actual);
  const bool isPattern = how.scope == Cases::Scope::kPattern;
  std::string text = how.ignoresCase && !isPattern ? withoutCase(shown) : shown;
  if (how.compare == Cases::Compare::kWords) text = join(splitWords(text), " ");
  if (how.compare == Cases::Compare::kLines) text = withoutTrailingBlanks(text);
  size_t from = 0;
  std::string last;
  for (const std::string& line : splitLines(expected)) {
    if (trim(line).empty()) continue;
    from = findLine(line, text, from, how);
    if (from != std::string::npos) {
      last = line;
      continue;
    }
    return Failure(
        cat("We looked in ", subject, " for ", isPattern ? "text that fits the pattern " : "",
            quote(line), last.empty() ? "" : " after " + quote(last), ".\n",
            trim(shown).empty() ? "But it was empty."
                                : "But it was:\n" + indent(excerptOfEnds(trim(shown), 1000), 4)),
        "wrong output");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Failure> compareOutput(std::string_view expected, std::string_view actual,
                                     const Cases& how, const std::string& subject) {
  if (how.scope == Cases::Scope::kNothing) return std::nullopt;
  if (how.scope != Cases::Scope::kWhole && !isBinary(expected))
    return findEachLine(expected, actual, how, subject);
  if (expected == actual) return std::nullopt;
  if (isBinary(expected)) {
    const size_t at = std::ranges::mismatch(expected, actual).in1 - expected.begin();
    return Failure(cat("From byte ", at + 1, " of ", subject, '\n',
                       showDifference(expected.substr(at, 20), actual.substr(at, 20))),
                   "wrong output");
  }
  const auto tidied = [&](std::string_view text) {
    return how.compare == Cases::Compare::kLines ? withoutTrailingBlanks(text)
                                                 : replaceAll(text, "\r\n", "\n");
  };
  const std::string shownWanted = tidied(expected);
  const std::string shownGot = tidied(actual);
  const std::string wanted = how.ignoresCase ? withoutCase(shownWanted) : shownWanted;
  const std::string got = how.ignoresCase ? withoutCase(shownGot) : shownGot;
  if (wanted == got) return std::nullopt;

  Words a = {wanted, how.compare == Cases::Compare::kNumbers};
  Words b = {got, a.numbers};
  const bool exact = how.compare == Cases::Compare::kExact || how.compare == Cases::Compare::kLines;
  if (exact) {
    a.start = b.start = std::ranges::mismatch(wanted, got).in1 - wanted.begin();
  } else {
    for (bool same = true; same;) {
      const std::string_view x = a.next();
      const std::string_view y = b.next();
      if (x.empty() && y.empty()) return std::nullopt;
      same = x == y || (a.numbers && isClose(x, y, how));
    }
  }
  const auto lineOf = [&](const Words& it, std::string_view shown) {
    return exact || it.start < shown.size() ? lineAround(shown, it.start) : "";
  };
  const long line = 1 + std::ranges::count(b.text.substr(0, b.start), '\n');
  const bool onlyWhiteSpace = withoutBlanks(wanted) == withoutBlanks(got);
  return Failure(cat("In line ", line, " of ", subject, '\n',
                     showDifference(lineOf(a, shownWanted), lineOf(b, shownGot), how.ignoresCase)),
                 onlyWhiteSpace ? "differs only in white space" : "wrong output");
}

}  // namespace parlor

// Text helpers. All of them are safe on any bytes, so they may be used on students' output.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace parlor {

using Strings = std::vector<std::string>;

// A number with at most two decimals and no trailing zeros: "7", "1.5", "33.33".
std::string formatNumber(double number);

// Joins strings, characters and numbers: cat("line ", 3) is "line 3".
template <typename... Parts>
std::string cat(const Parts&... parts) {
  std::string text;
  [[maybe_unused]] auto add = [&text]<typename Part>(const Part& part) {
    if constexpr (std::is_floating_point_v<Part>) {
      text += formatNumber(part);
    } else if constexpr (std::is_integral_v<Part> && !std::is_same_v<Part, char>) {
      text += std::to_string(part);
    } else {
      text += part;
    }
  };
  (add(parts), ...);
  return text;
}

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isDigits(std::string_view text);  // And not empty.

void append(Strings& list, const Strings& more);
bool contains(std::string_view text, std::string_view part);
bool contains(const Strings& list, std::string_view item);
std::string trim(std::string_view text);
std::string lowerCase(std::string_view text);  // ASCII letters only.
std::string replaceAll(std::string_view text, std::string_view from, std::string_view to);
std::string join(const Strings& parts, std::string_view separator);
Strings split(std::string_view text, char separator);  // Keeps empty parts.
Strings splitLines(std::string_view text);             // Without "\n" or "\r\n".
Strings splitWords(std::string_view text);             // At white space.
std::string indent(std::string_view text, int spaces);

// "1 game", "3 games".
std::string counted(size_t count, std::string_view noun);

// "AsksAgainAfter2Words" becomes "asks again after 2 words". Text with spaces is kept as it is.
std::string sentenceFromName(std::string_view name);

// The number that the whole text spells, blanks aside; nothing if it does not, or it is too large.
std::optional<long long> parseInteger(std::string_view text);
std::optional<double> parseNumber(std::string_view text);

// How many characters must be added, removed or changed to turn one text into the other.
size_t editDistance(std::string_view a, std::string_view b);

// The candidate that `word` is most likely a misspelling of, as ` Did you mean "x"?`, or "".
std::string didYouMean(std::string_view word, const Strings& candidates);

struct Character {
  char32_t code = 0;
  size_t length = 0;  // In bytes; 0 if they are not UTF-8.
};

Character firstCharacter(std::string_view text);  // `text` must not be empty.
bool isUtf8(std::string_view text);
bool isBinary(std::string_view bytes);  // It has control characters that no text has.

// Some editors put this first in a file.
inline constexpr std::string_view kByteOrderMark = "\uFEFF";
std::string_view withoutByteOrderMark(std::string_view text);

// Text with "\n" for each "\r\n". Binary data stays as it is.
std::string withPlainLineEnds(std::string_view bytes);

// With * for any text and ? for any character.
bool matchesPattern(const std::string& pattern, const std::string& text);

// Valid UTF-8 that is harmless on a terminal: control characters (but for newline and tab),
// direction overrides and invalid bytes are spelled \xNN.
std::string printable(std::string_view text);

// At most about `limit` bytes of printable(text), with a note of how much was left out.
std::string excerpt(std::string_view text, size_t limit);
// The same, but it is the middle that is left out.
std::string excerptOfEnds(std::string_view text, size_t limit);

// One printable line in double quotes, with \n, \t and invisible characters spelled out, cut after
// 200 bytes.
std::string quote(std::string_view text);

}  // namespace parlor

#include "tools/engine/base/text.h"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <locale>
#include <numeric>

namespace parlor {
namespace {

constexpr std::string_view kBlanks = " \t\r\n\f\v";

bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool isLower(char c) { return c >= 'a' && c <= 'z'; }

bool isHarmless(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code < 0xA0);
  const bool direction = (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return code == '\n' || code == '\t' || !(control || direction);
}

}  // namespace

size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t best = std::min({row[j] + 1, row[j - 1] + 1, diagonal + (letter != b[j - 1])});
      diagonal = row[j];
      row[j] = best;
    }
  }
  return row.back();
}

std::string formatNumber(double number) {
  std::array<char, 400> digits{};
  std::snprintf(digits.data(), digits.size(), "%.2f", number);
  std::string text = digits.data();
  text.erase(text.find_last_not_of('0') + 1);
  if (text.back() == '.') text.pop_back();
  return text == "-0" ? "0" : text;
}

bool isDigits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

void append(Strings& list, const Strings& more) {
  list.insert(list.end(), more.begin(), more.end());
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool contains(const Strings& list, std::string_view item) {
  return std::find(list.begin(), list.end(), item) != list.end();
}

std::string trim(std::string_view text) {
  const size_t first = text.find_first_not_of(kBlanks);
  if (first == std::string_view::npos) return "";
  return std::string(text.substr(first, text.find_last_not_of(kBlanks) + 1 - first));
}

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string replaceAll(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = 0; !from.empty() && (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string join(const Strings& parts, std::string_view separator) {
  std::string text;
  for (const std::string& part : parts) {
    if (&part != parts.data()) text += separator;
    text += part;
  }
  return text;
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  for (size_t at = 0; (at = text.find(separator)) != std::string_view::npos;) {
    parts.emplace_back(text.substr(0, at));
    text.remove_prefix(at + 1);
  }
  parts.emplace_back(text);
  return parts;
}

Strings splitLines(std::string_view text) {
  Strings lines = split(text, '\n');
  if (lines.back().empty()) lines.pop_back();
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
  }
  return lines;
}

Strings splitWords(std::string_view text) {
  Strings words;
  for (size_t at = 0; (at = text.find_first_not_of(kBlanks, at)) != std::string_view::npos;) {
    const size_t end = text.find_first_of(kBlanks, at);
    words.emplace_back(text.substr(at, end - at));
    at = end;
  }
  return words;
}

std::string indent(std::string_view text, int spaces) {
  Strings lines = split(text, '\n');
  for (std::string& line : lines) line.insert(0, line.empty() ? 0 : spaces, ' ');
  return join(lines, "\n");
}

std::string counted(size_t count, std::string_view noun) {
  return cat(count, ' ', noun, count == 1 ? "" : "s");
}

std::string sentenceFromName(std::string_view name) {
  if (contains(name, " ") || name.empty() || !isUpper(name[0])) return std::string(name);
  std::string sentence;
  char previous = ' ';
  for (const char c : name) {
    const bool afterWord = isUpper(previous) || isLower(previous);
    if ((isUpper(c) && (afterWord || isDigit(previous))) || (isDigit(c) && afterWord)) {
      sentence += ' ';
    }
    sentence += c == '_' ? ' ' : c;
    previous = c;
  }
  return lowerCase(sentence);
}

std::optional<long long> parseInteger(std::string_view text) {
  const std::string digits = trim(text);
  const char* const end = digits.data() + digits.size();
  long long number = 0;
  const auto [stop, error] = std::from_chars(digits.data(), end, number);
  if (error != std::errc() || stop != end) return std::nullopt;
  return number;
}

std::optional<double> parseNumber(std::string_view text) {
  const std::string digits = trim(text);
  if (digits.empty() || digits.find_first_not_of("+-.0123456789eE") != std::string::npos) return {};
  char* stop = nullptr;
  const double number = std::strtod(digits.c_str(), &stop);
  if (*stop != '\0' || !std::isfinite(number)) return std::nullopt;
  return number;
}

std::string didYouMean(std::string_view word, const Strings& candidates) {
  size_t best = word.size() / 3 + 2;
  std::string suggestion;
  for (const std::string& candidate : candidates) {
    const size_t distance = editDistance(lowerCase(word.substr(0, 100)), lowerCase(candidate));
    if (distance >= best) continue;
    best = distance;
    suggestion = cat(" Did you mean ", quote(candidate), "?");
  }
  return suggestion;
}

Character firstCharacter(std::string_view text) {
  using Decoder = std::codecvt<char32_t, char8_t, std::mbstate_t>;
  static const auto& decoder = std::use_facet<Decoder>(std::locale::classic());
  const auto* const start = reinterpret_cast<const char8_t*>(text.data());
  const char8_t* read = start;
  char32_t code = 0;
  char32_t* written = nullptr;
  std::mbstate_t state{};
  decoder.in(state, start, start + text.size(), read, &code, &code + 1, written);
  if (code >= 0xD800 && code < 0xE000) return {};  // An older libstdc++ lets surrogates through.
  return {code, static_cast<size_t>(read - start)};
}

std::string_view withoutByteOrderMark(std::string_view text) {
  return text.substr(text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

bool isUtf8(std::string_view text) {
  for (size_t length = 0; !text.empty(); text.remove_prefix(length)) {
    length = firstCharacter(text).length;
    if (length == 0) return false;
  }
  return true;
}

bool isBinary(std::string_view bytes) {
  return std::ranges::any_of(bytes,
                             [](unsigned char c) { return c < '\a' || (c > '\r' && c < '\x1a'); });
}

std::string withPlainLineEnds(std::string_view bytes) {
  return isBinary(bytes) ? std::string(bytes) : replaceAll(bytes, "\r\n", "\n");
}

bool matchesPattern(const std::string& pattern, const std::string& text) {
  return pattern == text || fnmatch(pattern.c_str(), text.c_str(), FNM_NOESCAPE) == 0;
}

std::string printable(std::string_view text) {
  constexpr std::string_view kHex = "0123456789abcdef";
  std::string result;
  result.reserve(text.size());
  while (!text.empty()) {
    const Character character = firstCharacter(text);
    if (character.length > 0 && isHarmless(character.code)) {
      result += text.substr(0, character.length);
      text.remove_prefix(character.length);
    } else {
      result += {'\\', 'x', kHex[text[0] >> 4 & 15], kHex[text[0] & 15]};
      text.remove_prefix(1);
    }
  }
  return result;
}

std::string excerpt(std::string_view text, size_t limit) {
  if (text.size() <= limit) return printable(text);
  for (int i = 0; i < 3 && limit > 0 && (text[limit] & 0xC0) == 0x80; ++i) --limit;
  return cat(printable(text.substr(0, limit)), "... (", text.size() - limit, " more bytes)");
}

std::string excerptOfEnds(std::string_view text, size_t limit) {
  if (text.size() <= limit) return printable(text);
  size_t tail = text.size() - limit / 2;
  while (tail < text.size() && (text[tail] & 0xC0) == 0x80) ++tail;
  return cat(excerpt(text.substr(0, tail), limit / 2), "\n...", printable(text.substr(tail)));
}

std::string quote(std::string_view text) {
  static const std::vector<std::pair<const char*, const char*>> kInvisible = {
      {"\n", "\\n"},         {"\t", "\\t"},         {"\u00A0", "\\u00a0"}, {"\u00AD", "\\u00ad"},
      {"\u200B", "\\u200b"}, {"\u200C", "\\u200c"}, {"\u200D", "\\u200d"}, {"\u202F", "\\u202f"},
      {"\u2060", "\\u2060"}, {"\u3000", "\\u3000"}, {"\uFEFF", "\\ufeff"}};
  std::string shown = excerpt(text, 200);
  for (const auto& [character, spelled] : kInvisible) shown = replaceAll(shown, character, spelled);
  return cat('"', shown, '"');
}

}  // namespace parlor

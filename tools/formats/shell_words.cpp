#include "tools/formats/shell_words.h"

#include <algorithm>
#include <cctype>

#include "tools/engine/base/system.h"

namespace parlor {
namespace {

bool isOneOf(char c, std::string_view set) { return set.find(c) != std::string_view::npos; }

bool isLetterOrDigit(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0; }

class WordSplitter {
 public:
  explicit WordSplitter(std::string_view text) : rest_(text) {}

  Strings words() {
    Strings words;
    while (!rest_.empty()) {
      if (rest_.starts_with("\\\n")) {
        rest_.remove_prefix(2);
      } else if (atBlank()) {
        take();
      } else {
        words.push_back(word());
      }
    }
    return words;
  }

 private:
  std::string word() {
    if (rest_[0] == '#') refuse('#');
    std::string text;
    while (!rest_.empty() && !atBlank()) {
      const char c = take();
      if (isOneOf(c, "<>|;&") || expands(c) || (c == '$' && isNext("'\""))) refuse(c);
      if (c == '\'' || c == '"') {
        text += quoted(c);
      } else {
        text += c == '\\' && !rest_.empty() ? escaped() : std::string(1, c);
      }
    }
    return text;
  }

  std::string quoted(char mark) {
    std::string text;
    while (!rest_.empty()) {
      const char c = take();
      if (c == mark) return text;
      if (mark == '"' && expands(c)) refuse(c);
      text += mark == '"' && c == '\\' && isNext("$`\"\\\n") ? escaped() : std::string(1, c);
    }
    throw UsageError(cat("A ", mark, " is never closed. For the sign itself, write \\", mark, '.'));
  }

  std::string escaped() {
    const char c = take();
    return c == '\n' ? "" : std::string(1, c);
  }

  bool expands(char c) const {
    const bool nameFollows = !rest_.empty() && (isLetterOrDigit(rest_[0]) || isNext("_{(@*#?-$!"));
    return c == '`' || (c == '$' && nameFollows);
  }

  [[noreturn]] static void refuse(char c) {
    throw UsageError(cat("A shell would not hand this ", c,
                         " to the program. If it is part of an argument, put that in 'single "
                         "quotes'.",
                         c == '<' ? " The standard input goes in NAME.in." : ""));
  }

  bool isNext(std::string_view set) const { return !rest_.empty() && isOneOf(rest_[0], set); }
  bool atBlank() const { return isNext(" \t\r\n"); }

  char take() {
    const char c = rest_[0];
    rest_.remove_prefix(1);
    return c;
  }

  std::string_view rest_;
};

}  // namespace

Strings splitAsShell(std::string_view text) { return WordSplitter(text).words(); }

std::string joinForShell(const Strings& words) {
  const auto isPlain = [](char c) { return isLetterOrDigit(c) || isOneOf(c, "_-+=.,/:@%"); };
  Strings parts;
  for (const std::string& word : words) {
    const bool needsQuotes = word.empty() || !std::ranges::all_of(word, isPlain);
    parts.push_back(needsQuotes ? cat('\'', replaceAll(word, "'", "'\\''"), '\'') : word);
  }
  return join(parts, " ");
}

}  // namespace parlor

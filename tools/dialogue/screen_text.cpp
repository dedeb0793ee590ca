// Output as a person reads it.
#include <algorithm>

#include "tools/dialogue/dialogue.h"

namespace parlor {
namespace {

constexpr char kEscape = '\x1b';

// The length of the escape sequence that `text` starts with.
size_t sequenceLength(std::string_view text) {
  if (text.size() < 2) return 1;
  size_t end = 1;
  if (text[1] == '[') {
    for (end = 2; end < text.size() && text[end] >= ' ' && text[end] < '@';) ++end;
  } else if (text[1] == ']') {  // A window title.
    end = text.find_first_of("\a\\\n");
  } else if (text[1] == '(' || text[1] == ')') {
    end = 2;
  }
  if (end >= text.size()) return text.size();
  return text[end] == '\n' ? end : end + 1;
}

}  // namespace

std::string stripTerminalCodes(std::string_view text) {
  std::string plain;
  const auto breakLine = [&plain] {
    if (!plain.empty() && plain.back() != '\n') plain += '\n';
  };
  while (!text.empty()) {
    const size_t length = text[0] == kEscape ? sequenceLength(text) : 1;
    if (text[0] == kEscape) {
      if (contains("HJfc", text.substr(length - 1, 1))) breakLine();
    } else if (text[0] == '\f' || (text[0] == '\r' && !text.starts_with("\r\n"))) {
      breakLine();
    } else if (text[0] == '\b') {
      if (!plain.empty() && plain.back() != '\n') plain.pop_back();
    } else if (text[0] != '\r' && text[0] != '\a' && text[0] != '\0') {
      plain += text[0];
    }
    text.remove_prefix(length);
  }
  return plain;
}

std::string normalise(std::string_view line) {
  std::string text = lowerCase(join(splitWords(stripTerminalCodes(line)), " "));
  if (text.ends_with('.')) text.pop_back();
  return trim(text);
}

}  // namespace parlor

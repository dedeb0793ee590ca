#include "tests/yahtzee/referee/plain_text.h"

#include <cctype>

namespace parlor::yahtzee {

bool isLetter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

std::string plain(const std::string& line) {
  std::string text = " ";
  for (size_t i = 0; i < line.size(); i++) {
    const char c = line[i];
    const bool minus =
        c == '-' && isDigit(line[i + 1]) && (i == 0 || line[i - 1] == ' ' || line[i - 1] == ':');
    if (minus || (isDigit(c) && !isLetter(text.back())) || (isLetter(c) && !isDigit(text.back()))) {
      text += c;
    } else if (isDigit(c) || isLetter(c)) {
      text += cat(' ', c);
    } else {
      text += contains("*()", cat(c)) ? cat(' ', c, ' ') : " ";
    }
  }
  return cat(' ', join(splitWords(lowerCase(text)), " "), ' ');
}

std::optional<int> numberFrom(const std::string& word) {
  const auto number = word.size() < 8 ? parseInteger(word) : std::nullopt;
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::string valueIn(std::string_view text) {
  std::string inBrackets;
  int depth = 0;
  for (const std::string& word : splitWords(text)) {
    depth += (word == "(") - (word == ")");
    if (word != "*" && !numberFrom(word)) continue;
    if (depth <= 0) return word;
    if (inBrackets.empty()) inBrackets = word;
  }
  return inBrackets;
}

Strings wordsIn(const std::string& plainText) {
  Strings words = splitWords(plainText);
  std::erase_if(words, [](const std::string& word) { return !isLetter(word[0]); });
  return words;
}

}  // namespace parlor::yahtzee

// Small steps of reading that boards.cpp and screen.cpp share.
#pragma once

#include <algorithm>

#include "tools/engine/base/text.h"

namespace parlor::nim {

inline constexpr size_t kNowhere = std::string::npos;

inline bool isLetter(char symbol) { return symbol >= 'a' && symbol <= 'z'; }

// The character at a place that may lie off either end of the line.
inline char at(const std::string& line, size_t place) {
  return place < line.size() ? line[place] : ' ';
}

// Reads the digits at `place` and steps over them.
inline int readDigits(const std::string& line, size_t& place) {
  constexpr int kCountCap = 1'000'000;
  int value = 0;
  for (; isDigit(at(line, place)); ++place)
    value = std::min(value * 10 + (line[place] - '0'), kCountCap);
  return value;
}

// The words of a text, without its numbers, symbols and single letters. They tell one kind of line
// from another, whatever the state of the game.
inline Strings wordingOf(std::string text) {
  std::ranges::replace_if(text, [](char symbol) { return !isLetter(symbol); }, ' ');
  Strings words = splitWords(text);
  std::erase_if(words, [](const std::string& word) { return word.size() == 1; });
  return words;
}

}  // namespace parlor::nim

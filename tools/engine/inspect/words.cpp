#include "tools/engine/inspect/words.h"

#include <algorithm>
#include <set>

namespace parlor {
namespace {

const Strings kFiller = splitWords(
    "foo bar baz qux foobar blah bla yada asd asdf asdfg asdfgh asdfghjkl sdf jkl qwe qwer qwerty "
    "zxc zxcv abc abcd xyz lol idk meh stuff thing things thingy something whatever var variable "
    "func function lorem ipsum dolor sit amet");
const Strings kGrammar = splitWords(
    "an the this that these it its is are was be do does did to of for in on at and or my some "
    "here there more another other just very so goes one two three four five six first second "
    "third fourth fifth");

bool isUpper(char c) { return c >= 'A' && c <= 'Z'; }
bool isLower(char c) { return c >= 'a' && c <= 'z'; }
bool isAscii(char c) { return static_cast<unsigned char>(c) < 0x80; }

// In UTF-8, these bytes start the characters of Chinese, Japanese and Korean.
bool startsIdeograph(char c) { return c >= '\xE3' && c <= '\xED'; }

// And these start dashes, box drawing and emoji.
size_t symbolLength(char c) { return c == '\xE2' ? 3 : c == '\xF0' ? 4 : 0; }

}  // namespace

Strings wordsOf(std::string_view text) {
  std::string spaced;
  for (size_t i = 0; i < text.size(); i += std::max<size_t>(1, symbolLength(text[i]))) {
    const char c = text[i];
    if (startsIdeograph(c) || (isUpper(c) && i > 0 && isLower(text[i - 1]))) spaced += ' ';
    spaced += isUpper(c) || isLower(c) || (!isAscii(c) && symbolLength(c) == 0) ? c : ' ';
  }
  return splitWords(lowerCase(spaced));
}

bool isFiller(std::string_view word) {
  return word.find_first_not_of(word.substr(0, 1)) == std::string_view::npos ||
         contains(kFiller, word);
}

bool saysSomething(std::string_view text, const Strings& vague) {
  const Strings words = wordsOf(text);
  return std::set(words.begin(), words.end()).size() >= 2 &&
         std::any_of(words.begin(), words.end(), [&](const std::string& word) {
           return !isFiller(word) && !contains(kGrammar, word) && !contains(vague, word);
         });
}

}  // namespace parlor

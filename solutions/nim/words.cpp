// Reading words and numbers without trusting what was typed.
#include "words.h"

#include <cctype>
#include <charconv>
#include <limits>
#include <utility>

#include "refusal.h"

namespace {

constexpr char kBlanks[] = " \t\r";

// The text without spaces at either end.
std::string trimmed(std::string text) {
  text.erase(0, text.find_first_not_of(kBlanks));
  text.erase(text.find_last_not_of(kBlanks) + 1);
  return text;
}

}  // namespace

Words::Words(const std::string& line) : remaining_(trimmed(line)) {}

std::string Words::next() {
  std::string word = remaining_.substr(0, remaining_.find_first_of(kBlanks));
  remaining_ = trimmed(remaining_.substr(word.size()));
  for (char& letter : word) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return word;
}

int Words::number(const std::string& subject, int low, int high) {
  const std::string word = next();
  if (!isNumber(word) || toNumber(word) < low || toNumber(word) > high) {
    throw Refusal(subject + " must be a number from " + std::to_string(low) + " to " +
                  std::to_string(high) + ".");
  }
  return toNumber(word);
}

std::string Words::rest() { return std::exchange(remaining_, ""); }

void Words::finish() const {
  if (!remaining_.empty()) {
    throw Refusal("There is something extra at the end of that line.");
  }
}

bool isNumber(const std::string& text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string::npos;
}

int toNumber(const std::string& text) {
  // from_chars leaves the value alone when the digits do not fit.
  int value = std::numeric_limits<int>::max();
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

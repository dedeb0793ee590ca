#include "parlor_noise.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <optional>
#include <sstream>

// A variant's additions, in a file of their own: for each, "PLACE WHEN" and its text. Null ends it.
extern const char* const kNoise[];

namespace {

using Items = std::vector<std::string>;

std::map<std::string, Items> values;

void note(const std::string& name, const Items& items) {
  if (values.contains(name) && values[name] != items) values["old " + name] = values[name];
  values[name] = items;
}

// The value of "name", or of "name~ITEM~SEPARATOR~ORDER". docs/soundness.md has the notation.
std::optional<std::string> valueOf(const std::string& field) {
  Items parts;
  std::istringstream stream(field);
  for (std::string part; std::getline(stream, part, '~');) parts.push_back(part);
  if (!values.contains(parts[0])) return std::nullopt;
  if (parts.size() == 1) parts.emplace_back("#");
  parts.resize(4);
  Items items = values[parts[0]];
  if (!parts[3].empty()) std::ranges::sort(items);
  if (parts[3] == "down") std::ranges::reverse(items);
  std::string text;
  for (size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += parts[2];
    for (const char symbol : parts[1]) {
      if (symbol == '#') {
        text += items[i];
      } else if (symbol == '^') {
        text.append(std::stoul(items[i]), '*');
      } else if (symbol == '%') {
        text += std::to_string(i + 1);
      } else {
        text += symbol == '@' ? static_cast<char>('A' + i) : symbol;
      }
    }
  }
  return text;
}

// The text with its values filled in, or "" while one of them is not known.
std::string filledIn(std::string text) {
  for (size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open)) {
    const size_t close = text.find('}', open);
    const std::optional<std::string> value = valueOf(text.substr(open + 1, close - open - 1));
    if (!value) return "";
    text.replace(open, close - open + 1, *value);
    open += value->size();
  }
  return text;
}

// Passes std::cout on, and puts added lines only between its lines, or below a question.
class Screen : public std::streambuf {
 public:
  void reach(const char* when) {
    const std::string key = std::to_string(place) + ' ' + when;
    for (const char* const* entry = kNoise; *entry != nullptr; entry += 2) {
      const std::string text = entry[0] == key ? filledIn(entry[1]) : "";
      if (!text.empty()) (key.ends_with("beside") ? beside_ : lines_) += text;
    }
    if (atLineStart_) print(lines_);
  }

  int place = -1;

 private:
  void print(std::string& text) {
    real_->sputn(text.data(), std::ssize(text));
    text.clear();
  }

  int overflow(int symbol) override {
    real_->sputc(static_cast<char>(symbol));
    atLineStart_ = symbol == '\n';
    if (atLineStart_) {
      beside_.clear();
      reach("within");
    }
    return symbol;
  }

  // Reading flushes std::cout, so an unfinished line is a question.
  int sync() override {
    if (!atLineStart_ && place < 0) {
      print(beside_);
      if (!lines_.empty()) print(lines_ = '\n' + lines_);
      atLineStart_ = true;
    }
    return real_->pubsync();
  }

  std::streambuf* real_ = std::cout.rdbuf(this);
  bool atLineStart_ = true;
  std::string lines_;
  std::string beside_;
};

// Never destroyed, since std::cout uses it to the last.
Screen& screen() {
  static auto* const kScreen = new Screen;
  return *kScreen;
}

}  // namespace

NoisePlace::NoisePlace(int place) {
  screen().place = place;
  screen().reach("before");
}

NoisePlace::~NoisePlace() {
  screen().reach("beside");
  screen().reach("after");
  screen().place = -1;
}

void noteForNoise(const char* name, const std::string& text) { note(name, {text}); }

void noteForNoise(const char* name, long number) { note(name, {std::to_string(number)}); }

void noteForNoise(const char* name, const std::vector<int>& numbers) {
  Items items;
  for (const int number : numbers) items.push_back(std::to_string(number));
  note(name, items);
}

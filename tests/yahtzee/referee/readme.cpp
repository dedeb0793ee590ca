#include "tests/yahtzee/referee/readme.h"

#include <algorithm>
#include <cctype>
#include <utility>

#include "tools/engine/base/text.h"

namespace parlor::yahtzee {
namespace {

constexpr size_t kLongestLabel = 8;  // Words.

// The words of `text` in lower case. Letters outside ASCII are kept as they are.
Strings wordsOf(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < 0x80 && !std::isalnum(c); }, ' ');
  return splitWords(lowerCase(text));
}

// The question of the form that `label` asks in the student's own words, or "".
std::string questionOf(const std::string& label) {
  static const std::vector<std::pair<std::string, Strings>> kBeginnings = {
      {"Discussed with", {"discuss", "collaborat", "talked", "consult"}},
      {"Thoughts", {"thought", "reflection", "comment", "feedback"}},
      {"Time spent", {"time", "hours"}},
      {"Name", {"name", "author"}}};
  const Strings words = wordsOf(label);
  if (words.size() > kLongestLabel) return "";
  for (const auto& [question, beginnings] : kBeginnings) {
    for (const std::string& beginning : beginnings) {
      if (contains(' ' + join(words, " "), ' ' + beginning)) return question;
    }
  }
  return "";
}

bool isAnswer(const std::string& text) {
  const Strings words = wordsOf(text);
  return !words.empty() && !contains(Strings{"todo", "tbd", "your name"}, join(words, " "));
}

}  // namespace

std::map<std::string, std::string> answersIn(const std::string& readme) {
  std::map<std::string, std::string> answers;
  std::string open;  // The question whose answer has not begun.
  for (const std::string& line : splitLines(readme)) {
    const size_t colon = std::min(line.find(':'), line.size());
    const bool isLabel = colon < line.size() || line.starts_with('#') || line.starts_with("**");
    const std::string question = isLabel ? questionOf(line.substr(0, colon)) : "";
    const bool isNew = !question.empty() && !answers.contains(question);
    if (isNew) open = question;
    const std::string text = isNew ? line.substr(std::min(colon + 1, line.size())) : line;
    if (!open.empty() && isAnswer(text)) answers[std::exchange(open, "")] = trim(text);
  }
  return answers;
}

bool isSigned(const std::string& source, const std::string& name) {
  Strings top = splitLines(source);
  top.resize(kTopLines);
  const Strings written = wordsOf(join(top, " "));
  const Strings wanted = wordsOf(name.substr(0, name.find_first_of("(<", 1)));
  const size_t found = std::ranges::count_if(
      wanted, [&](const std::string& word) { return contains(written, word); });
  return found >= std::clamp<size_t>(wanted.size(), 1, 2);
}

}  // namespace parlor::yahtzee

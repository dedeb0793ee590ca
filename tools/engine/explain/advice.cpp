#include "tools/engine/explain/advice.h"

namespace parlor {
namespace {

// What each * stands for, as little as will do; nothing if the line does not match.
std::optional<Strings> match(std::string_view pattern, std::string_view line) {
  Strings gaps;
  for (const std::string& piece : split(pattern, '*')) {
    const size_t at = line.find(piece);
    if (at == std::string_view::npos) return std::nullopt;
    gaps.emplace_back(line.substr(0, at));
    line.remove_prefix(at + piece.size());
  }
  gaps.erase(gaps.begin());
  gaps.resize(2);
  return gaps;
}

// Tools differ in how they quote a name.
std::string withPlainQuotes(std::string line) {
  for (const char* mark : {"`", "‘", "’"}) line = replaceAll(line, mark, "'");
  return contains(line, " symbol: ") ? replaceAll(line, " symbol: ", " symbol: '") + "'" : line;
}

// A linker names a file, but no line.
std::string fileOf(const std::string& line, const Place& place, const Files& sources) {
  for (const auto& [name, text] : sources) {
    if (place.file.empty() && contains(' ' + line, cat(' ', name, ':'))) return name;
  }
  return place.file;
}

bool isInC(const std::string& file, const Files& sources) {
  if (isSource(file)) return isCSource(file);
  int lead = 0;  // Of C over C++.
  for (const auto& [name, text] : sources) {
    if (isSource(name)) lead += isCSource(name) ? 1 : -1;
  }
  return lead > 0;
}

Advice adviceOf(const KnownMistake& row, const std::string& line, const Place& place,
                const Files& sources) {
  for (const std::string& pattern : row.patterns) {
    const std::optional<Strings> gaps = match(pattern, line);
    if (!gaps) continue;
    const std::optional<Clue> clue =
        row.finder == nullptr ? Clue() : row.finder({line, gaps->front(), place}, sources);
    if (!clue) continue;
    std::string text =
        replaceAll(inLanguageOf(fileOf(line, place, sources), sources, std::string(row.advice)),
                   "$name", excerpt(clue->name, 100));
    text = replaceAll(text, "$owner", excerpt(clue->owner, 100));
    text = replaceAll(text, "$2", excerpt(gaps->back(), 100));
    text = replaceAll(text, "$1", excerpt(gaps->front(), 100));
    return {.text = text, .place = clue->place.line > 0 ? clue->place : place};
  }
  return {};
}

}  // namespace

std::string inLanguageOf(const std::string& file, const Files& sources, std::string advice) {
  const bool isC = isInC(file, sources);
  for (size_t start = 0; (start = advice.find("{{")) != std::string::npos;) {
    const size_t length = advice.find("}}", start) - start;
    Strings choices = split(advice.substr(start + 2, length - 2), '|');
    choices.resize(2);
    advice.replace(start, length + 2, choices[isC ? 1 : 0]);
  }
  return advice;
}

Advice adviceFor(const KnownMistakes& table, const Strings& lines, const Place& place,
                 const Files& sources) {
  Strings plain;
  for (const std::string& line : lines) plain.push_back(withPlainQuotes(line));
  for (const KnownMistake& row : table) {
    for (size_t i = 0; i < lines.size(); ++i) {
      const Advice advice = adviceOf(row, plain[i], place, sources);
      if (!advice.text.empty()) return {advice.text, lines[i], advice.place};
    }
  }
  return {.place = place};
}

}  // namespace parlor

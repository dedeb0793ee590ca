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

std::string adviceOf(const KnownMistake& row, const std::string& line, const Files& sources) {
  for (const std::string& pattern : row.patterns) {
    const std::optional<Strings> gaps = match(pattern, line);
    if (!gaps) continue;
    const std::string file = row.finder != nullptr ? row.finder(gaps->front(), sources) : "";
    if (row.finder != nullptr && file.empty()) continue;
    const std::string text = replaceAll(row.advice, "$file", excerpt(file, 100));
    return replaceAll(replaceAll(text, "$2", excerpt(gaps->back(), 100)), "$1",
                      excerpt(gaps->front(), 100));
  }
  return "";
}

}  // namespace

Advice adviceFor(Stage stage, const Strings& lines, const Files& sources) {
  Strings plain;
  for (const std::string& line : lines) plain.push_back(withPlainQuotes(line));
  for (const KnownMistake& row : mistakes()) {
    for (size_t i = 0; row.stage == stage && i < lines.size(); ++i) {
      const std::string text = adviceOf(row, plain[i], sources);
      if (!text.empty()) return {text, lines[i]};
    }
  }
  return {};
}

}  // namespace parlor

#include "tools/engine/explain/places.h"

#include <algorithm>

namespace parlor {
namespace {

constexpr size_t kLongestLine = 1000;

// The student's file that a tool's path ends in. The library may have one of the same name.
std::string ownFile(const std::string& before, const Files& sources) {
  const std::string path = before.substr(before.rfind(' ') + 1);
  if (path.starts_with("/usr/include") || path.starts_with("/usr/lib") || path.starts_with("../")) {
    return "";
  }
  std::string best;
  for (const auto& [name, text] : sources) {
    const bool named =
        before == name || before.ends_with('/' + name) || before.ends_with(' ' + name);
    if (named && name.size() > best.size()) best = name;
  }
  return best;
}

long long leadingNumber(const Strings& fields, size_t index) {
  if (index >= fields.size()) return 0;
  return parseInteger(fields[index].substr(0, fields[index].find_first_not_of("0123456789")))
      .value_or(0);
}

}  // namespace

Strings boundedLines(std::string_view text) {
  Strings lines = splitLines(text.substr(0, kMostBytes));
  std::erase(lines, "");
  for (std::string& line : lines) line.resize(std::min(line.size(), kLongestLine));
  return lines;
}

Place placeIn(const std::string& line, const Files& sources) {
  const Strings fields = split(line, ':');
  for (size_t i = 0; i + 1 < fields.size(); ++i) {
    const long long number = leadingNumber(fields, i + 1);
    const std::string file = number > 0 ? ownFile(fields[i], sources) : "";
    if (!file.empty()) return {file, number, leadingNumber(fields, i + 2)};
  }
  return {};
}

std::string sourceLine(const Place& place, const Files& sources) {
  std::string_view text = sources.at(place.file);
  for (long long line = 1; line < place.line; ++line) {
    const size_t end = text.find('\n');
    if (end == std::string_view::npos) return "";
    text.remove_prefix(end + 1);
  }
  return std::string(text.substr(0, text.find('\n')));
}

std::string showPlace(const Place& place, const Files& sources) {
  if (place.line == 0) return "";
  const std::string code = trim(sourceLine(place, sources));
  return cat(excerpt(place.file, 100), ", line ", place.line, ":\n",
             code.empty() ? "" : cat("    ", excerpt(code, 160), "\n"));
}

}  // namespace parlor

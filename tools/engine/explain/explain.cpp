#include "tools/engine/explain/explain.h"

#include <algorithm>

#include "tools/engine/explain/advice.h"

namespace parlor {
namespace {

constexpr size_t kMostErrors = 3;
constexpr size_t kMostRawLines = 8;
constexpr size_t kMostBytes = 100'000;  // Of what a tool printed.
constexpr size_t kLongestLine = 1000;
constexpr size_t kWidth = 78;

// A line of one of the student's files.
struct Place {
  std::string file;
  long long line = 0;  // From 1; 0 if there is no place.
  long long column = 0;
};

struct BuildError {
  Strings lines;  // The error, then its notes.
  Place place;
};

Strings boundedLines(std::string_view text) {
  Strings lines = splitLines(text.substr(0, kMostBytes));
  std::erase(lines, "");
  for (std::string& line : lines) line.resize(std::min(line.size(), kLongestLine));
  return lines;
}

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

// The first FILE:LINE or FILE:LINE:COLUMN in a tool's line that is the student's.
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

// Something that is missing before the first word of a line belongs to the code above it.
Place endOfCodeBefore(const Place& place, const Files& sources) {
  const std::string text = sourceLine(place, sources);
  const std::string margin = text.substr(0, text.find_first_not_of(" \t"));
  if (place.column > std::ssize(replaceAll(margin, "\t", "        ")) + 1) return place;
  constexpr int kFarthest = 20;
  for (Place above = place; --above.line > 0 && place.line - above.line < kFarthest;) {
    const std::string code = trim(sourceLine(above, sources));
    if (!code.empty() && !code.starts_with("//") && !code.ends_with("*/")) return above;
  }
  return place;
}

std::string show(const Place& place, const Files& sources) {
  if (place.line == 0) return "";
  const std::string code = trim(sourceLine(place, sources));
  return cat(excerpt(place.file, 100), ", line ", place.line, ":\n",
             code.empty() ? "" : cat("    ", excerpt(code, 160), "\n"));
}

// "   12 | code" and the marks below it.
bool isQuotedCode(const std::string& line) {
  const size_t at = line.find_first_not_of(" +0123456789");
  return at != std::string::npos && at > 0 && line[at] == '|';
}

bool isError(const std::string& line) {
  if (contains(line, "ld returned") || contains(line, "linker command failed")) return false;
  return contains(line, " error: ") || contains(line, ": undefined reference to") ||
         contains(line, ": multiple definition of");
}

// An error inside a library's template is placed at the student's line that led to it.
std::vector<BuildError> findErrors(const Strings& lines, const Files& sources) {
  std::vector<BuildError> errors;
  Place lead;
  bool inError = false;
  for (const std::string& line : lines) {
    const Place place = placeIn(line, sources);
    if (isError(line)) {
      errors.push_back({{line}, place.line > 0 ? place : lead});
      inError = true;
    } else if (contains(line, " warning: ")) {
      inError = false;
    } else if (inError && (contains(line, " note: ") || line.starts_with(">>> "))) {
      errors.back().lines.push_back(line);
      if (errors.back().place.line == 0) errors.back().place = place;
    } else if (place.line > 0 && contains(line, "required from")) {
      lead = place;
    }
  }
  return errors;
}

std::string withoutPlace(const std::string& message) {
  const size_t at = message.find("error: ");
  return excerpt(message.substr(at == std::string::npos ? 0 : at), 240);
}

bool missesAnEnding(const std::string& message) {
  return contains(message, ": expected ") && contains(message, " before ") &&
         (contains(message, ";") || contains(message, "expected ')'") ||
          contains(message, "initializer"));
}

std::string rawMessage(const Strings& lines) {
  const auto first = std::find_if(lines.begin(), lines.end(), isError);
  Strings shown;
  for (auto line = first == lines.end() ? lines.begin() : first; line != lines.end(); ++line) {
    if (shown.size() == kMostRawLines) return join(shown, "\n") + "\n...";
    shown.push_back(excerpt(*line, 240));
  }
  return join(shown, "\n");
}

}  // namespace

std::string wrap(std::string_view paragraph, int margin) {
  Strings lines;
  for (const std::string& word : splitWords(paragraph)) {
    if (lines.empty() || margin + lines.back().size() + word.size() >= kWidth) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return indent(join(lines, "\n"), margin);
}

std::string explainBuildErrors(std::string_view raw, const Files& sources) {
  Strings lines = boundedLines(raw);
  std::erase_if(lines, isQuotedCode);
  Strings parts;
  Strings said;
  for (BuildError& error : findErrors(lines, sources)) {
    const std::string& message = error.lines.front();
    if (error.place.line > 0 && missesAnEnding(message)) {
      error.place = endOfCodeBefore(error.place, sources);
    }
    std::string advice = adviceFor(Stage::kBuild, error.lines, sources).text;
    if (advice.empty()) advice = withoutPlace(message);
    const std::string place = show(error.place, sources);
    if (contains(said, advice) || contains(said, place)) continue;
    said.insert(said.end(), {advice, place.empty() ? advice : place});
    parts.push_back(place + wrap(advice));
    if (parts.size() == kMostErrors) break;
  }
  if (parts.size() > 1) parts.emplace_back("Mend the first error first: it may cause the others.");
  parts.push_back("The compiler's own words:\n" + indent(rawMessage(lines), 2));
  return join(parts, "\n\n");
}

std::string explainCrash(std::string_view output, int signal, const Files& sources) {
  Strings lines = boundedLines(output.substr(output.size() - std::min(output.size(), kMostBytes)));
  if (signal != 0) lines.push_back(cat("<signal ", signal, '>'));
  const Advice advice = adviceFor(Stage::kRun, lines, sources);
  if (advice.text.empty()) return "";

  // The line is in the message or in the stack below it.
  Place place;
  const auto evidence = std::find(lines.begin(), lines.end(), advice.evidence);
  for (auto line = evidence; line != lines.end() && place.line == 0; ++line) {
    place = placeIn(*line, sources);
  }
  std::string text = show(place, sources) + wrap(advice.text);
  if (advice.evidence.starts_with("<signal ")) return text;
  return cat(text, "\nThe raw message:\n  ", excerpt(trim(advice.evidence), 300));
}

}  // namespace parlor

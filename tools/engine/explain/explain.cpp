#include "tools/engine/explain/explain.h"

#include <algorithm>
#include <csignal>

#include "tools/engine/explain/advice.h"
#include "tools/engine/explain/places.h"

namespace parlor {
namespace {

constexpr size_t kMostErrors = 3;
constexpr size_t kMostErrorsRead = 30;  // Looking for clues takes time.
constexpr size_t kMostRawLines = 8;
constexpr size_t kWidth = 78;

struct BuildError {
  Strings lines;  // The error, then its notes.
  Place place;
};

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
  errors.resize(std::min(errors.size(), kMostErrorsRead));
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

std::string showAdvice(const Advice& advice, const Files& sources) {
  return showPlace(advice.place, sources) + wrap(advice.text);
}

// "" unless the line is a warning about the student's code that usually means a bug.
std::string explainWarning(const std::string& line, const Files& sources) {
  const Place place = placeIn(line, sources);
  if (!contains(line, ": warning: ") || place.line == 0) return "";
  const Advice advice = adviceFor(kKnownWarnings, {line}, place, sources);
  return advice.text.empty() ? "" : showAdvice(advice, sources);
}

bool showsBadAddress(const std::string& line) {
  return contains(line, "null pointer") || contains(line, "zero page") || contains(line, "SEGV") ||
         line == signalLine(SIGSEGV) || line == signalLine(SIGBUS);
}

// gcc puts a null pointer in place of a local's address, and scanf takes any number for an address.
std::string wildPointerIn(std::string_view warnings, const Files& sources) {
  for (const std::string& line : boundedLines(warnings)) {
    const bool wantsAddress = contains(line, "[-Wformat") &&
                              contains(sourceLine(placeIn(line, sources), sources), "scanf");
    if (!wantsAddress && !contains(line, "[-Wreturn-local-addr]")) continue;
    if (std::string cause = explainWarning(line, sources); !cause.empty()) return cause;
  }
  return "";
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
    Advice advice = adviceFor(kKnownErrors, error.lines, error.place, sources);
    if (advice.text.empty()) advice.text = withoutPlace(message);
    const std::string place = showPlace(advice.place, sources);
    if (contains(said, advice.text) || contains(said, place)) continue;
    said.insert(said.end(), {advice.text, place.empty() ? advice.text : place});
    parts.push_back(showAdvice(advice, sources));
    if (parts.size() == kMostErrors) break;
  }
  if (parts.size() > 1) parts.emplace_back("Fix the first error first. It may cause the others.");
  parts.push_back("The compiler's own words:\n" + indent(rawMessage(lines), 2));
  return join(parts, "\n\n");
}

Strings explainWarnings(std::string_view raw, const Files& sources) {
  Strings explained;
  for (const std::string& line : boundedLines(raw)) {
    const std::string text = explainWarning(line, sources);
    if (!text.empty()) explained.push_back(text);
  }
  for (const Advice& bug : silentBugsIn(sources)) explained.push_back(showAdvice(bug, sources));
  return explained;
}

std::string explainCrash(std::string_view output, int signal, const Files& sources,
                         std::string_view warnings) {
  Strings lines = boundedLines(output.substr(output.size() - std::min(output.size(), kMostBytes)));
  if (signal != 0) lines.push_back(signalLine(signal));
  const Advice advice = adviceFor(kKnownCrashes, lines, {}, sources);
  if (advice.text.empty()) return "";

  // The line is in the message or in the stack below it.
  Place place;
  const auto evidence = std::find(lines.begin(), lines.end(), advice.evidence);
  for (auto line = evidence; line != lines.end() && place.line == 0; ++line) {
    place = placeIn(*line, sources);
  }
  std::string text = showPlace(place, sources) + wrap(advice.text);
  if (const std::string cause = wildPointerIn(warnings, sources);
      !cause.empty() && showsBadAddress(advice.evidence)) {
    text = cat(showPlace(place, sources),
               "The program used a wrong address in memory. The likely cause:\n", cause);
  }
  if (advice.evidence.starts_with("<signal ")) return text;
  text += "\nThe raw message:\n  " + excerpt(trim(advice.evidence), 300);
  const auto next = evidence == lines.end() ? evidence : evidence + 1;
  if (next != lines.end() && contains(*next, "what():")) text += "\n  " + excerpt(trim(*next), 300);
  return text;
}

}  // namespace parlor

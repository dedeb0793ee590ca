#include "tools/course/report/signatures.h"

#include <regex>

namespace parlor {

std::string withoutSignatures(std::string_view line) {
  // Every repeat has a bound, since std::regex takes stack for each character that it matches.
  // A label opens its line, so that the prompts "Name: " and "Player name:" are none.
  static const std::regex kLabel(
      R"(^([/*#!\-\s]{0,80}(?:[@\\]authors?\b|(?:written|created|made|submitted) by\b:?|)"
      R"((?:authors?|author\(s\)|(?:full |student |my )?names?|partners?|(?:team|group) members|)"
      R"(student(?: ?id| number| no\.?)?|net ?id|matrikelnummer)[ *]{0,20}:(?!:))[ \t*]{0,40}))"
      R"([^\s*](?:[^*\r]|\*(?!/)){0,200})",
      std::regex::icase);
  static const std::regex kAddress(R"([\w.+\-]{1,64}@[\w\-]{1,63}(?:\.[A-Za-z][\w\-]{1,62}){1,6})");
  static const std::regex kHome(R"((/home/|[/\\]Users[/\\]{1,2})[^/\\\s"':]{1,64})");
  constexpr auto kAtStart = std::regex_constants::match_continuous;

  std::string text(line);
  if (std::smatch found; std::regex_search(text, found, kLabel, kAtStart))
    text = cat(found.str(1), kHiddenName, found.suffix().str());
  if (contains(text, "@")) text = std::regex_replace(text, kAddress, std::string(kHiddenName));
  if (contains(text, "/home/") || contains(text, "Users"))
    text = std::regex_replace(text, kHome, cat("$1", kHiddenName));
  return text;
}

}  // namespace parlor

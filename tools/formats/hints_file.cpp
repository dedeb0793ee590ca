#include "tools/formats/hints_file.h"

namespace parlor {

std::map<std::string, Strings> parseHints(std::string_view text) {
  std::map<std::string, Strings> byTask;
  Strings* hints = nullptr;
  for (const std::string& line : splitLines(text)) {
    const size_t stop = line.find(". ");
    const bool isNumbered =
        stop != std::string::npos && line[0] != ' ' && parseInteger(line.substr(0, stop));
    if (line.starts_with("## ")) {
      hints = &byTask[trim(split(line.substr(3), ':')[0])];
    } else if (hints != nullptr && isNumbered) {
      hints->push_back(trim(line.substr(stop + 1)));
    } else if (hints != nullptr && !hints->empty() && !trim(line).empty()) {
      hints->back() += ' ' + trim(line);
    }
  }
  return byTask;
}

}  // namespace parlor

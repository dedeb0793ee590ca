#include "tools/engine/process/interpreter.h"

#include <map>

#include "tools/engine/base/files.h"

namespace parlor {

Strings interpreterFor(const std::string& name, std::string_view text) {
  static const std::map<fs::path, std::string> kByEnding = {
      {".py", "python3"}, {".sh", "bash"}, {".pl", "perl"}};
  const fs::path ending = fs::path(name).extension();
  text = withoutByteOrderMark(text);
  if (!text.starts_with("#!"))
    return kByEnding.contains(ending) ? Strings{kByEnding.at(ending)} : Strings();
  Strings words = splitWords(text.substr(0, text.find('\n')).substr(2));
  while (!words.empty() && (words[0].ends_with("/env") || words[0] == "-S"))
    words.erase(words.begin());
  if (words.empty()) return {};
  words[0] = fs::path(words[0]).filename();
  if (words[0] == "python") words[0] = "python3";
  return words;
}

}  // namespace parlor

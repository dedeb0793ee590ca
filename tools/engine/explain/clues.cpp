#include "tools/engine/explain/clues.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"

namespace parlor {

std::string otherCase(const std::string& wanted, const Files& sources) {
  for (const auto& [name, text] : sources) {
    if (name != wanted && lowerCase(name) == lowerCase(wanted)) return name;
  }
  return "";
}

std::string baseClassFile(const std::string& name, const Files& sources) {
  for (const auto& [file, text] : sources) {
    std::string code = join(splitWords(text), "");
    const size_t start =
        std::min(code.find(cat("class", name, '{')), code.find(cat("struct", name, '{')));
    if (start == std::string::npos) continue;
    code = code.substr(start, code.find("};", start) - start);
    if (contains(code, ")=0;") || contains(code, "const=0;")) return file;
  }
  return "";
}

std::string privateBaseFile(const std::string& message, const Files& sources) {
  for (const auto& [file, text] : sources) {
    const Tokens tokens = tokensWithoutComments(text);
    for (size_t i = 0; i + 3 < tokens.size(); ++i) {
      const bool derives = tokens[i].text == "class" && tokens[i + 2].text == ":" &&
                           (i == 0 || tokens[i - 1].text != "enum");
      if (derives && tokens[i + 3].text != "public" && contains(message, tokens[i + 1].text))
        return file;
    }
  }
  return "";
}

}  // namespace parlor

#include "tools/engine/explain/clues.h"

#include <algorithm>
#include <vector>

#include "tools/engine/base/text.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/explain/token_list.h"

namespace parlor {
namespace {

// What is left of a file's name without the things that students get wrong in it.
fs::path looseName(const std::string& path) {
  std::string name = lowerCase(fs::path(path).filename().string());
  if (name.ends_with(".txt")) name = fs::path(name).stem();
  if (isHeader(name) || isSource(name))
    name = name.substr(0, name.find('.')) + (isHeader(name) ? ".h" : ".c");
  std::erase_if(name, [](char c) { return c == '_' || c == '-' || c == ' '; });
  return name;
}

// The functions of the student's and the usual ones of the library, but none that shares its name
// with a variable.
Strings sureFunctionNames(const Files& sources) {
  Strings names = splitWords("rand getchar size length empty front back top");
  for (const Function& function : functionsIn(sources)) names.push_back(function.name);
  for (const auto& [file, text] : sources) {
    const TokenList code(isStudentsCode(file, text) ? text : "");
    for (long i = 0; i < code.size(); ++i) {
      if (code.followsType(i) && code[i + 1] != "(") std::erase(names, code[i]);
    }
  }
  return names;
}

bool lacksBody(const Function& method, const std::vector<Function>& functions) {
  int lacking = 0;  // Overloads may look alike.
  for (const Function& other : functions) {
    if (other.owner == method.owner && other.looksLike(method)) lacking += other.bodiesOwed;
  }
  return lacking > 0;
}

bool isFromLinker(const Symptom& symptom) { return contains(symptom.message, "undefined "); }

bool isAbout(const Symptom& symptom, const Function& body, const std::string& owner) {
  if (!isFromLinker(symptom)) {
    return symptom.place.file == body.place.file && symptom.place.line >= body.place.line &&
           symptom.place.line <= body.lastLine;
  }
  // The subject is like "Die::roll(int)", "game::Die::name[abi:cxx11]()" or "vtable for Die".
  const std::string symbol = symptom.subject.substr(0, symptom.subject.find_first_of("(["));
  const std::string path = "::" + replaceAll(symbol, " ", "::");
  return path.ends_with("::" + owner + "::" + body.name) ||
         (contains(symbol, " for ") && path.ends_with("::" + owner));
}

}  // namespace

bool mayBeMeantAs(const std::string& name, const std::string& wanted) {
  constexpr size_t kLettersPerSlip = 6;
  const fs::path given = looseName(name);
  const fs::path meant = looseName(wanted);
  const std::string stem = meant.stem();
  return given.extension() == meant.extension() &&
         editDistance(given.stem().native(), stem) <= stem.size() / kLettersPerSlip;
}

std::optional<Clue> misnamedFile(const Symptom& symptom, const Files& sources) {
  for (const auto& [name, text] : sources) {
    const bool differs = fs::path(name).filename() != fs::path(symptom.subject).filename();
    const bool folderDiffers = lowerCase(name) == lowerCase(symptom.subject);
    if ((differs || folderDiffers) && mayBeMeantAs(name, symptom.subject)) return Clue{name};
  }
  return std::nullopt;
}

std::optional<Clue> baseClassFile(const Symptom& symptom, const Files& sources) {
  const std::string& name = symptom.subject;
  for (const auto& [file, text] : sources) {
    std::string code = join(splitWords(text), "");
    const size_t start =
        std::min(code.find(cat("class", name, '{')), code.find(cat("struct", name, '{')));
    if (start == std::string::npos) continue;
    code = code.substr(start, code.find("};", start) - start);
    if (contains(code, ")=0;") || contains(code, "const=0;")) return Clue{file};
  }
  return std::nullopt;
}

std::optional<Clue> privateBaseFile(const Symptom& symptom, const Files& sources) {
  for (const auto& [file, text] : sources) {
    const TokenList code(text);
    for (long i = 0; i < code.size(); ++i) {
      const bool derives = code[i - 1] != "enum" && code[i] == "class" && code[i + 2] == ":";
      if (derives && code[i + 3] != "public" && contains(symptom.subject, code[i + 1]))
        return Clue{file};
    }
  }
  return std::nullopt;
}

std::optional<Clue> uncalledFunction(const Symptom& symptom, const Files& sources) {
  const std::string& message = symptom.message;
  const size_t target = message.find("' to '");
  const bool wantsFunction = target != std::string::npos && contains(message.substr(target), ")(");
  if (symptom.place.line == 0 || wantsFunction) return std::nullopt;

  const Strings functions = sureFunctionNames(sources);
  const TokenList line(sourceLine(symptom.place, sources));
  for (long i = 0; i < line.size(); ++i) {
    const std::string& name = line[i];
    const bool isValue = line.isWord(i) && !line.isWord(i + 1) && !line.followsType(i) &&
                         line[i + 1] != "(" && line[i + 1] != "::";
    const bool isInMessage = contains(message, cat("::", name, '(')) ||
                             contains(message, cat(' ', name, '(')) ||
                             contains(message, cat("::", name, "' from type"));
    if (!isValue || !(isInMessage || contains(functions, name))) continue;
    const bool isMember = line.isOneOf(i - 1, {".", "->"}) && line.isWord(i - 2);
    return Clue{isMember ? line[i - 2] + line[i - 1] + name : name};
  }
  return std::nullopt;
}

std::optional<Clue> strayMethod(const Symptom& symptom, const Files& sources) {
  if (symptom.place.line == 0 && !isFromLinker(symptom)) return std::nullopt;
  const std::vector<Function> functions = functionsIn(sources);
  std::optional<Clue> clue;
  for (const Function& body : functions) {
    if (!body.owner.empty() || body.bodiesOwed >= 0) continue;
    for (const Function& method : functions) {
      if (method.owner.empty() || method.bodiesOwed <= 0 || !method.looksLike(body)) continue;
      if (!isAbout(symptom, body, method.owner) || !lacksBody(method, functions)) continue;
      if (!filesNamedBy(body.place.file, sources).contains(method.place.file)) continue;
      clue = Clue{body.name, method.owner, body.place};
      // Several classes may lack a function of this name. That of die.h is the one for die.cpp.
      if (fs::path(method.place.file).stem() == fs::path(body.place.file).stem()) return clue;
    }
  }
  return clue;
}

static std::string lineWithoutBlanks(const Place& place, const Files& sources) {
  const Strings lines =
      sources.contains(place.file) ? splitLines(sources.at(place.file)) : Strings();
  return place.line < 1 || place.line > std::ssize(lines)
             ? ""
             : join(splitWords(lines[place.line - 1]), "");
}

std::optional<Clue> conditionAfterElse(const Symptom& symptom, const Files& sources) {
  return contains(lineWithoutBlanks(symptom.place, sources), "else(") ? std::optional(Clue())
                                                                      : std::nullopt;
}

std::optional<Clue> forWithoutParts(const Symptom& symptom, const Files& sources) {
  const std::string line = lineWithoutBlanks(symptom.place, sources);
  const bool lacksParts = line.starts_with("for(") && contains(line, ",") &&
                          !contains(replaceAll(line, "::", ""), ":") &&
                          std::ranges::count(line, ';') < 2;
  return lacksParts ? std::optional(Clue()) : std::nullopt;
}

}  // namespace parlor

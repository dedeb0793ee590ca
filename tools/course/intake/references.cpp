#include "tools/course/intake/references.h"

#include "tools/course/intake/paths.h"
#include "tools/engine/base/tokens.h"

namespace parlor {

bool isBuildFile(const std::string& path) { return fileKey(fileOf(path)) == "build"; }

Strings quotedIncludes(std::string_view code) {
  Strings names;
  for (const Include& include : includesOf(code)) {
    if (!include.angled) names.push_back(include.name);
  }
  return names;
}

References::References(const std::map<std::string, std::string>& names, const Exercise& exercise)
    : names_(names), starter_(exercise.starter) {
  constexpr size_t kMostNamesakes = 20;
  for (const auto& [path, name] : names) {
    for (const std::string& file : {fileOf(path), fileOf(name)}) {
      Strings& namesakes = byFile_[lowerCase(file)];
      if (namesakes.size() < kMostNamesakes) namesakes.push_back(path);
    }
  }
}

// The new name of the file that an #include in `path` means, or "". Where the student compiled,
// letter case may not have mattered, and any folder may have been searched.
std::string References::includedFile(const std::string& path, const std::string& spelled) const {
  const std::string name = replaceAll(spelled, "\\", "/");
  const std::string beside = (fs::path(folderOf(path)) / name).lexically_normal();
  if (names_.contains(beside)) return names_.at(beside);
  const std::string file = lowerCase(fileOf(name));
  if (const auto namesakes = byFile_.find(file); namesakes != byFile_.end()) {
    return names_.at(bestOf(namesakes->second, [&](const std::string& other) {
      return std::pair(lowerCase(folderOf(other)) == lowerCase(folderOf(beside)),
                       lowerCase('/' + other).ends_with(lowerCase('/' + safePath(name))));
    }));
  }
  for (const auto& [given, contents] : starter_) {
    if (lowerCase(fileOf(given)) == file) return given;
  }
  return "";
}

std::string References::corrected(const std::string& path, const std::string& text) const {
  const std::string& name = names_.at(path);
  if (isBuildFile(name)) {
    Strings pieces = split(text, '"');
    for (std::string& piece : pieces) {
      const auto renamed = names_.find(joinPath(folderOf(path), piece));
      if (renamed != names_.end() && isCode(piece)) piece = renamed->second;
    }
    return join(pieces, "\"");
  }
  if (!isCode(name)) return text;
  const auto given = starter_.find(name);
  const fs::path folder = folderOf(name);
  return changeIncludes(text, [&](const Include& include) -> std::string {
    const std::string& spelled = include.name;
    if (include.angled) return spelled;
    // The exercise's own files find each other as the exercise has arranged.
    if (given != starter_.end() && contains(given->second, cat('"', spelled, '"'))) return spelled;
    const std::string target = includedFile(path, spelled);
    if (target.empty() || (folder / spelled).lexically_normal() == target) return spelled;
    return ("/" / fs::path(target)).lexically_relative("/" / folder);
  });
}

}  // namespace parlor

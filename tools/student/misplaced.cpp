#include "tools/student/misplaced.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/explain/clues.h"
#include "tools/engine/model/layers.h"

namespace parlor {
namespace {

Strings filesAskedFor(const Rubric& rubric) {
  Strings names = rubric.expectedFiles;
  for (const auto& [program, entry] : rubric.programs) {
    if (!contains(names, entry)) names.push_back(entry);
  }
  return names;
}

// Whether the student made this file, and the exercise does not ask for it.
bool isAdded(const Work& work, const std::string& name) {
  const auto isIt = [&](const std::string& it) { return findSource(work.graded, it) == name; };
  return !work.exercise.starter.contains(name) &&
         std::ranges::none_of(filesAskedFor(work.exercise.rubric), isIt);
}

bool isSpareMain(const Work& work, const std::string& name) {
  return isSource(name) && work.files.contains(name) && definesMain(work.files.at(name)) &&
         !work.exercise.rubric.programs.empty() && isAdded(work, name);
}

// The file that the student wrote in place of `wanted`, or "".
std::string misnamedAs(const Work& work, const std::string& wanted) {
  const std::string present = findSource(work.files, wanted);
  if (!present.empty() && work.changed(present)) return "";
  Strings names = work.leftOut;
  for (const auto& [name, text] : work.files) names.push_back(name);
  std::erase_if(names, [&](const std::string& it) { return !isAdded(work, it); });
  for (const std::string& name : names) {
    if (mayBeMeantAs(name, wanted)) return name;
  }
  const auto& programs = work.exercise.rubric.programs;
  for (const std::string& name : names) {
    if (isSpareMain(work, name) && programs.size() == 1 && programs[0].second == wanted)
      return name;
  }
  return "";
}

// The names and patterns of sources and headers that a BUILD file has in quotes.
Strings namesIn(const std::string& build) {
  Strings names;
  for (const std::string& line : splitLines(replaceAll(build, "'", "\""))) {
    const Strings parts = split(line.substr(0, line.find('#')), '"');
    for (size_t i = 1; i < parts.size(); i += 2) {
      if (isSource(parts[i]) || isHeader(parts[i]))
        names.push_back(parts[i].substr(parts[i].rfind(':') + 1));
    }
  }
  return names;
}

bool buildHas(const Work& work, const Strings& listed, const std::string& name) {
  return std::ranges::any_of(listed, [&](const std::string& it) {
    return findSource(work.graded, it) == name || matchesPattern(replaceAll(it, "**/", ""), name);
  });
}

// Only Bazel reads BUILD, so these would otherwise come to light late.
void compareWithBuild(const Workspace& workspace, const Work& work, const Strings& explained,
                      Strings& remarks) {
  if (!work.files.contains("BUILD")) return;
  const std::string& build = work.files.at("BUILD");
  const std::string path = shownPath(workspace.folder() / "BUILD");
  const Strings listed = namesIn(build);
  for (const std::string& name : listed) {
    if (!contains(name, "*") && findSource(work.files, name).empty() && !contains(explained, name))
      remarks.push_back(cat(path, " lists ", name, ", but there is no file with that name."));
  }
  for (const auto& [name, text] : work.files) {
    const bool needsListing = isSource(name) || (isHeader(name) && contains(build, "hdrs"));
    // One that is still the starter's may have been left out on purpose.
    if (!needsListing || !work.changed(name) || contains(explained, name)) continue;
    if (buildHas(work, listed, name)) continue;
    remarks.push_back(cat(path, " does not list ", name, ", so Bazel cannot use it. Add \"", name,
                          "\", to the list ", isHeader(name) ? "hdrs" : "srcs", '.'));
  }
}

}  // namespace

Strings misplacedFiles(const Workspace& workspace, const Work& work) {
  const Rubric& rubric = work.exercise.rubric;
  Strings remarks;
  for (const fs::directory_entry& entry : fs::directory_iterator(workspace.root)) {
    const std::string name = entry.path().filename();
    if (isSource(name) || isHeader(name))
      remarks.push_back(cat(name, " is in the top folder, where it is not used. Move it into ",
                            workspace.package, '.'));
  }
  Strings explained;
  for (const std::string& wanted : filesAskedFor(rubric)) {
    if (const std::string name = misnamedAs(work, wanted); !name.empty()) {
      const bool keepsLanguage = isSource(wanted) && isSource(name);
      const std::string right =
          keepsLanguage && isCSource(name) != isCSource(wanted)
              ? fs::path(wanted).replace_extension(fs::path(name).extension()).string()
              : wanted;
      remarks.push_back(
          cat(name, " has the wrong name, so the tests do not use it. Rename it to ", right, '.'));
      append(explained, {name, wanted});
    } else if (work.exercise.starter.contains(wanted) && findSource(work.files, wanted).empty()) {
      remarks.push_back(cat(workspace.package, " has no ", wanted, ", so the starter's is used."));
      explained.push_back(wanted);
    }
  }
  for (const auto& [name, text] : work.files) {
    if (!isSpareMain(work, name) || contains(explained, name)) continue;
    remarks.push_back(cat(name, " has its own main, so it is not part of your program. Only ",
                          rubric.programs[0].second, " is played and graded."));
    explained.push_back(name);
  }
  compareWithBuild(workspace, work, explained, remarks);
  return remarks;
}

}  // namespace parlor

#include "tools/course/intake/locate.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "tools/course/intake/paths.h"
#include "tools/course/intake/references.h"
#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

// What speaks for a folder being the one that was meant.
struct Evidence {
  int worked = 0;  // Files of the exercise that hold work.
  int named = 0;   // Files of the exercise, changed or not.
  bool hasMain = false;
  size_t bytes = 0;  // Of code that is work.
};

// The folder in which the exercise's own layout would start, if `path` is its file `wanted`.
std::string impliedRoot(const std::string& path, const std::string& wanted) {
  const std::string folder = folderOf(path);
  const std::string inner = folderOf(wanted);
  if (inner.empty() || !cat('/', folder).ends_with('/' + inner)) return folder;
  return folder.substr(0, folder.size() - std::min(folder.size(), inner.size() + 1));
}

std::string findRoot(const Files& files, const Catalog& catalog, const std::string& name) {
  std::map<std::string, Evidence> folders;
  for (const auto& [path, contents] : files) {
    const bool named = catalog.isTelling(path);
    if (!named && !isCode(path)) continue;
    Evidence& evidence = folders[impliedRoot(path, catalog.match(path))];
    evidence.named += named;
    if (!catalog.isWork(path, contents)) continue;
    evidence.worked += named;
    evidence.hasMain |= !named && definesMain(contents);
    evidence.bytes += contents.size();
  }
  const auto rank = [&](const auto& entry) {
    const auto& [folder, it] = entry;
    return std::tuple(it.worked > 0 || it.hasMain, !isBackupFolder(folder),
                      cat('/', folder).ends_with("/starter/" + name), it.worked, it.named,
                      -std::ssize(split(cat(folder, folder.empty() ? "" : "/"), '/')), it.bytes);
  };
  const auto best = std::ranges::max_element(folders, {}, rank);
  return best == folders.end() ? "" : best->first;
}

// Widens from the root to the folders above it that belong to the same program.
std::string findProject(const Files& files, const std::string& root) {
  std::string project = isProjectFolder(fileOf(root)) ? folderOf(root) : root;
  const auto widen = [&](const std::string& folder) {
    if (isInside(project, folder)) project = folder;
  };
  for (const auto& [path, contents] : files) {
    if (!isCode(path)) continue;
    widen(folderOf(path));
    if (folderOf(path) != root) continue;
    for (const std::string& name : quotedIncludes(contents)) {
      std::string folder = root;
      for (const std::string& part : split(replaceAll(name, "\\", "/"), '/')) {
        if (part == "..") widen(folder = folderOf(folder));
      }
    }
  }
  return project;
}

// Takes out each file for which `culprit` gives a name, and lists those names.
void leaveOut(Gathered& gathered, const std::string& why,
              const std::function<std::string(const std::string&)>& culprit) {
  std::erase_if(gathered.files, [&](const auto& file) {
    const std::string name = culprit(file.first);
    if (!name.empty()) gathered.repairs.add(why, name);
    return !name.empty();
  });
}

// The path up to its first part that is not on the way to `folder`.
std::string branchOff(const std::string& path, std::string folder) {
  while (!isInside(path, folder)) folder = folderOf(folder);
  return joinPath(folder, split(below(path, folder), '/')[0]);
}

// The folders that hold another version of a file of the exercise that the root holds.
std::set<std::string> findRivals(const Files& files, const Catalog& catalog,
                                 const std::string& root, Strings& review) {
  struct Version {
    std::string_view contents;
    bool hasMain;
  };
  std::map<std::string, Version> inRoot;
  for (const auto& [path, contents] : files) {
    const std::string wanted = catalog.match(path);
    if (!wanted.empty() && isCode(path) && impliedRoot(path, wanted) == root)
      inRoot[wanted] = {contents, definesMain(contents)};
  }
  std::set<std::string> rivals;
  Strings differing;
  for (const auto& [path, contents] : files) {
    const auto twin = inRoot.find(catalog.match(path));
    if (twin == inRoot.end()) continue;
    const std::string folder = impliedRoot(path, twin->first);
    if (isInside(root, folder)) continue;
    // nim.cpp with main and lib/nim.cpp without are two parts of one program.
    if (definesMain(contents) != twin->second.hasMain) continue;
    rivals.insert(folder);
    if (contents != twin->second.contents && catalog.isWork(path, contents))
      differing.push_back(path);
  }
  if (!differing.empty()) {
    review.push_back(cat("The upload holds several versions, or several people's work. The one ",
                         root.empty() ? "at its top" : "in " + quote(root), " was graded, not ",
                         listNames(differing), '.'));
  }
  return rivals;
}

// The folder of the student's own Makefile or CMakeLists.txt, at or above `root`, if that is
// graded.
std::optional<std::string> folderOfOwnBuild(const Files& files, const Exercise& exercise,
                                            const Catalog& catalog, const std::string& root) {
  const Rubric& rubric = exercise.rubric;
  std::optional<std::string> top;
  for (const auto& [path, contents] : files) {
    const std::string wanted = catalog.match(path);
    const bool isIt =
        lowerCase(fileOf(wanted)) == lowerCase(rubric.buildFile()) || fileOf(path) == "GNUmakefile";
    if (rubric.build.empty() || !isIt || contains(rubric.protectedFiles, wanted) ||
        !catalog.isWork(path, contents))
      continue;
    if (isInside(root, folderOf(path)) && (!top || isInside(*top, folderOf(path))))
      top = folderOf(path);
  }
  return top;
}

}  // namespace

Catalog::Catalog(const Exercise& exercise) : exercise_(exercise) {
  for (const std::string& path : exerciseFiles(exercise))
    byKey_.emplace(fileKey(fileOf(path)), path);
}

std::string Catalog::match(const std::string& path) const {
  const auto exactness = [&](const auto& entry) {
    return cat('/', path).ends_with('/' + entry.second) ? entry.second.size() : 0;
  };
  // The marks come off one by one, since the exercise's own name may look marked: lab_1.c.
  for (const std::string& name : unmarkedNames(withPlainExtension(fileOf(path)))) {
    const auto [first, last] = byKey_.equal_range(fileKey(name));
    if (first != last) return std::ranges::max_element(first, last, {}, exactness)->second;
  }
  return "";
}

bool Catalog::isTelling(const std::string& path) const {
  const std::string wanted = match(path);
  if (wanted.empty() || isCode(wanted)) return !wanted.empty();
  const Strings& expected = exercise_.rubric.expectedFiles;
  return contains(expected, wanted) && std::ranges::none_of(expected, isCode);
}

bool Catalog::isWork(const std::string& path, std::string_view contents) const {
  const std::string text = trim(contents);
  const auto given = exercise_.starter.find(match(path));
  return !text.empty() &&
         (given == exercise_.starter.end() || text != trim(replaceAll(given->second, "\r", "")));
}

void leaveOutHandout(Gathered& gathered, const std::string& name) {
  const auto isOfLesson = [&](const auto& file) {
    return contains('/' + file.first, cat("/starter/lessons/", name, '/'));
  };
  const std::string package =
      (std::ranges::any_of(gathered.files, isOfLesson) ? "starter/lessons/" : "starter/") + name;
  const std::string own = cat('/', package, '/');
  std::set<std::string> tops;
  for (const auto& [path, contents] : gathered.files) {
    const size_t at = cat('/', path).find(own);
    if (at != std::string::npos) tops.insert(folderOf(path.substr(0, at)));
  }
  leaveOut(gathered, "Not used (part of the handout)", [&](const std::string& path) -> std::string {
    if (contains('/' + path, own)) return "";
    std::string top = folderOf(path);
    while (!tops.contains(top) && !top.empty()) top = folderOf(top);
    if (!tops.contains(top)) return "";
    const std::string first = split(below(path, top), '/')[0];
    const bool given =
        folderOf(path) == top
            ? !isCode(path)
            : isArchiveName(first) || contains(Strings{"demo", "docs", "solutions", "starter",
                                                       "tests", "tools", "visible_tests"},
                                               first);
    return given ? branchOff(path, joinPath(top, package)) : "";
  });
}

Location locate(Gathered& gathered, const Exercise& exercise, Strings& review) {
  const Catalog catalog(exercise);

  const std::string root = findRoot(gathered.files, catalog, exercise.rubric.name);
  if (const auto top = folderOfOwnBuild(gathered.files, exercise, catalog, root)) {
    leaveOut(
        gathered, "Not used (outside the folder of your program)",
        [&](const std::string& path) { return isInside(path, *top) ? "" : branchOff(path, *top); });
    return {*top, *top, true};
  }
  const std::set<std::string> rivals = findRivals(gathered.files, catalog, root, review);
  leaveOut(gathered, "Not used (we graded another version)", [&](const std::string& path) {
    for (std::string folder = folderOf(path); !isInside(root, folder); folder = folderOf(folder)) {
      if (rivals.contains(folder) || isBackupFolder(fileOf(folder))) return folder;
    }
    return std::string();
  });
  const std::string project = findProject(gathered.files, root);
  leaveOut(gathered, "Not used (outside the folder of your program)", [&](const std::string& path) {
    const bool fromAbove = isInside(root, folderOf(path)) && !catalog.match(path).empty();
    return isInside(path, project) || fromAbove ? "" : branchOff(path, project);
  });
  return {root, project};
}

bool isProjectFolder(std::string_view name) {
  static const Strings kNames = {"src",     "source",  "sources", "include", "includes",
                                 "inc",     "headers", "lib",     "test",    "tests",
                                 "build",   "bin",     "obj",     "out",     "debug",
                                 "release", "x64",     "doc",     "docs"};
  return contains(kNames, lowerCase(name));
}

}  // namespace parlor

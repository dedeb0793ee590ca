// The last step of loading an upload: giving each file the name that the exercise expects.
#include <algorithm>
#include <climits>
#include <set>
#include <tuple>

#include "tools/course/intake/locate.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/references.h"
#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

constexpr const char* kLeftOutCopy = "Not used (we graded another version)";

// It includes a header that only C++ has, so it cannot compile as C.
bool includesCppHeader(std::string_view code) {
  const auto isCpps = [](const Include& it) {
    return it.angled && it.name.find_first_of("./") == std::string::npos;
  };
  return std::ranges::any_of(includesOf(code), isCpps) && !contains(code, "__cplusplus");
}

// It has that, or something else that C programs hardly ever have.
bool looksLikeCpp(std::string_view code) {
  Strings signs = {"::", "class", "namespace", "nullptr", "constexpr"};
  if (!contains(code, "stdbool.h")) signs.emplace_back("bool");
  const auto isSign = [&](const Token& token) { return contains(signs, token.text); };
  return includesCppHeader(code) || std::ranges::any_of(tokensOf(code), isSign);
}

// The extension under which a source compiles. Compilers disagree on what ".C" is.
std::string sourceExtension(const std::string& path, std::string_view code) {
  const std::string extension = extensionOf(withPlainExtension(fileOf(path)));
  if (extension == ".c" && !contains(fileOf(path), ".C"))
    return includesCppHeader(code) ? ".cpp" : ".c";
  if (extension != ".c" && isSource("a" + extension)) return extension;
  return looksLikeCpp(code) ? ".cpp" : ".c";
}

std::string withExtension(const std::string& path, std::string_view extension) {
  return joinPath(folderOf(path), cat(stemOf(path), extension));
}

class Arranger {
 public:
  Arranger(const Files& files, const Location& location, const Exercise& exercise,
           Submission& submission)
      : files_(files),
        location_(location),
        exercise_(exercise),
        catalog_(exercise),
        submission_(submission) {
    for (const auto& [path, contents] : files) {
      if (isCode(path)) {
        for (const std::string& name : quotedIncludes(contents))
          mentioned_.insert(fileOf(safePath(name)));
      } else if (isBuildFile(path)) {
        for (const std::string& name : split(contents, '"')) listed_.insert(fileOf(name));
      }
    }
  }

  void run() {
    std::map<std::string, Strings> claims;
    Strings own;
    for (const auto& [path, contents] : files_) {
      if (isWhereTheBuildLooks(path)) {
        place(path, shortPath(path));
        continue;
      }
      const std::string wanted = catalog_.match(path);
      (wanted.empty() ? own : claims[wanted]).push_back(path);
    }
    for (const auto& [wanted, paths] : claims) placeExerciseFile(wanted, paths, own);
    for (const std::string& path : own) placeOwnFile(path);
    if (!location_.hasOwnBuild) {
      for (const auto& [program, entry] : exercise_.rubric.programs) findMain(entry);
      adoptLoneSource();
    }
    write();
  }

 private:
  bool isWork(const std::string& path) const { return catalog_.isWork(path, files_.at(path)); }

  // Such a file keeps its name. Any other at the top may be one that a course system has renamed.
  bool isWhereTheBuildLooks(const std::string& path) const {
    if (!location_.hasOwnBuild) return false;
    if (folderOf(path) != location_.root) return true;
    return isCode(path) && std::ranges::any_of(files_, [&](const auto& file) {
             return !isCode(file.first) && (contains(file.second, fileOf(path)) ||
                                            contains(file.second, stemOf(path) + ".o"));
           });
  }

  // Its path if nothing were renamed.
  std::string shortPath(const std::string& path) const {
    if (isInside(path, location_.root)) return below(path, location_.root);
    return isInside(path, location_.project) ? below(path, location_.project) : fileOf(path);
  }

  // `wanted`, or its twin in the language of the file.
  std::string nameFor(const std::string& path, const std::string& wanted) const {
    if (!isSource(wanted)) return wanted;
    const std::string extension = sourceExtension(path, files_.at(path));
    return (extension == ".c") == isCSource(wanted) ? wanted : withExtension(wanted, extension);
  }

  void place(const std::string& path, const std::string& name) {
    if (const auto old = names_.find(path); old != names_.end()) placed_.erase(old->second);
    std::string free = name;
    for (int i = 2; placed_.contains(free); ++i)
      free = withExtension(name, cat('_', i, extensionOf(name)));
    names_[path] = free;
    placed_[free] = path;
  }

  void remove(const std::string& path, const std::string& why) {
    if (const auto old = names_.find(path); old != names_.end()) placed_.erase(old->second);
    names_.erase(path);
    repairs_.add(why, shortPath(path));
  }

  void placeExerciseFile(const std::string& wanted, const Strings& paths, Strings& own) {
    const auto rank = [&](const std::string& path) {
      const std::string file = fileOf(path);
      // Among numbered copies, the highest number is the latest. Paperwork is taken from the
      // program's own folder, since that of a folder above is likely to be about something else.
      // Of nim.c and nim.cpp side by side, it is the one that takes the other's place.
      const bool isTwin =
          isSource(path) && withExtension(shortPath(path), "") == withExtension(wanted, "");
      const long twinMerit = isTwin ? -static_cast<long>(twinRank(path)) : LONG_MIN;
      return std::tuple(isCode(wanted) || folderOf(path) == location_.root, isWork(path),
                        definesMain(files_.at(path)), twinMerit, shortPath(path) == wanted,
                        folderOf(path) == location_.root, file == fileOf(wanted),
                        fileKey(file) == fileKey(fileOf(wanted)), file.size(), path);
    };
    const std::string best = bestOf(paths, rank);
    place(best, nameFor(best, wanted));
    const bool hasMain = definesMain(files_.at(best));
    Strings differing;
    for (const std::string& path : paths) {
      if (path == best) continue;
      const bool included = mentioned_.contains(fileOf(path)) && fileOf(path) != fileOf(best);
      if (isWork(path) && (included || (hasMain && !definesMain(files_.at(path))))) {
        own.push_back(path);
        continue;
      }
      remove(path, kLeftOutCopy);
      if (isCode(path) && isWork(path) && files_.at(path) != files_.at(best))
        differing.push_back(path);
    }
    if (differing.empty()) return;
    submission_.review.push_back(cat("There are several versions of ", wanted, ". ", quote(best),
                                     " was graded, not ", listNames(differing), '.'));
  }

  void placeOwnFile(const std::string& path) {
    const auto isNamed = [&](const std::string& name) {
      return mentioned_.contains(name) || listed_.contains(name) ||
             (isSource(name) && mentioned_.contains(withExtension(name, ".h")));
    };
    const auto exists = [&](const std::string& name) {
      return files_.contains(joinPath(folderOf(path), name));
    };
    std::string file = fileOf(path);
    if (!isNamed(file) && withoutCopyMark(file) != file && exists(withoutCopyMark(file))) {
      return remove(path, kLeftOutCopy);
    }
    file = withPlainExtension(file);
    if (isSource(file)) file = withExtension(file, sourceExtension(path, files_.at(path)));
    // A mark comes off if the student's own files use the name without it.
    const Strings names = unmarkedNames(file);
    const auto used = std::ranges::find_if(names, isNamed);
    if (used != names.end() && !exists(*used)) file = *used;
    std::string name = joinPath(folderOf(shortPath(path)), file);
    // A compiler would take these for an option, and for a file of options.
    if (name.starts_with('-') || name.starts_with('@')) name[0] = '_';
    place(path, name);
  }

  // The student's own sources that could be a whole program.
  Strings ownPrograms() const {
    Strings paths;
    for (const auto& [path, name] : names_) {
      const std::string& code = files_.at(path);
      const bool mayBeSource = isSource(name) || contains(Strings{"", ".txt"}, extensionOf(name));
      if (mayBeSource && catalog_.match(name).empty() && !mentioned_.contains(fileOf(path)) &&
          definesMain(code) && (isSource(name) || contains(code, "#include")) &&
          !contains(code, "gtest/")) {
        paths.push_back(path);
      }
    }
    return paths;
  }

  // Makes the student's main the entry, if the file that should have it is absent, is still the
  // starter's, or holds other code.
  void findMain(const std::string& entry) {
    const std::string present = findSource(placed_, entry);
    const std::string holder = present.empty() ? "" : placed_.at(present);
    const bool worked = !holder.empty() && isWork(holder);
    if (worked && definesMain(files_.at(holder))) return;
    const auto likeness = [&](const std::string& path) {
      const std::string stem = fileKey(stemOf(path));
      if (contains(stem, "test") && !contains(entry, "test")) return 0;
      return contains(stem, fileKey(stemOf(entry))) ? 2 : stem.starts_with("main") ? 1 : 0;
    };
    const auto rank = [&](const std::string& path) {
      return std::tuple(isCode(path), likeness(path), files_.at(path).size());
    };
    const Strings paths = ownPrograms();
    if (paths.empty()) return;
    const std::string best = bestOf(paths, rank);
    // Beside work on the exercise's other files, a main by just any name is a scratch program.
    const bool otherWork = std::ranges::any_of(names_, [&](const auto& it) {
      return it.first != holder && catalog_.isTelling(it.second) && isWork(it.first);
    });
    if (likeness(best) < (exercise_.rubric.programs.size() > 1 ? 2 : otherWork ? 1 : 0)) return;
    if (worked) {
      place(holder, withExtension(present, "_part" + extensionOf(present)));
    } else if (!holder.empty()) {
      remove(holder, "Not used (it has none of your code, and your main is in another file)");
    }
    place(best, nameFor(best, entry));
    if (paths.size() > 1 || otherWork) {
      submission_.review.push_back(cat(quote(best), " was graded as ", entry,
                                       ". The files of the student's own that have a main are ",
                                       listNames(paths), '.'));
    }
  }

  // Where one source is expected and one was handed in, its name does not matter.
  void adoptLoneSource() {
    Strings expected = exercise_.rubric.expectedFiles;
    std::erase_if(expected, [](const std::string& name) { return !isSource(name); });
    Strings sources;
    for (const auto& [name, path] : placed_) {
      if (isSource(name)) sources.push_back(path);
    }
    if (expected.size() != 1 || sources.size() != 1 ||
        !catalog_.match(names_.at(sources[0])).empty())
      return;
    place(sources[0], nameFor(sources[0], expected[0]));
  }

  void write() {
    const References references(names_, exercise_);
    if (!location_.root.empty()) repairs_.add("We found your files in this folder", location_.root);
    for (const auto& [path, name] : names_) {
      if (clashes(exercise_.starter, name) || clashes(submission_.files, name) ||
          (!isCode(name) && clashes(placed_, name))) {
        repairs_.add("Not used (a file and a folder have the same name)", name);
        continue;
      }
      const std::string& text = submission_.files[name] =
          references.corrected(path, files_.at(path));
      if (text != files_.at(path))
        repairs_.add("We fixed the names of other files inside these files", name);
      if (name == shortPath(path)) continue;
      submission_.repairs.push_back(
          cat("We renamed ", quote(shortPath(path)), " to ", quote(name), '.'));
    }
    append(submission_.repairs, repairs_.lines());
  }

  const Files& files_;
  const Location& location_;
  const Exercise& exercise_;
  const Catalog catalog_;
  Submission& submission_;
  Repairs repairs_;
  std::set<std::string> mentioned_;           // File names in #include lines.
  std::set<std::string> listed_;              // File names in BUILD files.
  std::map<std::string, std::string> names_;  // Uploaded path to new name.
  Files placed_;                              // The reverse.
};

}  // namespace

void arrange(const Files& files, const Location& location, const Exercise& exercise,
             Submission& submission) {
  Arranger(files, location, exercise, submission).run();
}

}  // namespace parlor

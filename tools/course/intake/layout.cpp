#include "tools/course/intake/layout.h"

#include <algorithm>

#include "tools/course/intake/attempts.h"
#include "tools/course/intake/locate.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/source_text.h"
#include "tools/course/intake/unpack.h"

namespace parlor {
namespace {

struct Child {
  bool folder = false;
  bool telling = false;  // It is or holds one of the exercise's files.
  bool handout = false;  // It holds starter/NAME.
};

using Children = std::map<std::string, Child>;

class Guesser {
 public:
  Guesser(const fs::path& path, const Exercise& exercise)
      : path_(path), handout_("starter/" + exercise.rubric.name), catalog_(exercise) {}

  // Each call looks one folder deeper, so that no list of all the files is ever held.
  Layout guess(const std::string& folder, bool isClass) const {
    const Children children = childrenOf(folder);
    std::vector<Listed> listed;
    for (const auto& [name, child] : children) listed.push_back({name, child.folder});
    const bool atTop = std::any_of(children.begin(), children.end(), [&](const auto& it) {
      return it.second.handout || (it.second.telling && !it.second.folder);
    });
    if (atTop && !isClass) return {};
    if (recognizeSystem(listed) != System::kNone) return {Layout::Kind::kClass, folder};

    Strings containers;
    Strings code;
    Strings others;
    size_t students = 0;  // Containers that surely hold a submission.
    bool project = false;
    for (const auto& [name, child] : children) {
      if (child.folder && (isProjectFolder(name) || name == "old" || name == "backup")) {
        project |= child.telling || lowerCase(name) == "src";
      } else if (child.folder || isArchiveName(name)) {
        containers.push_back(name);
        students += child.telling || !child.folder;
      } else if (!isLitter(name, false)) {
        (isCode(name) ? code : others).push_back(joinPath(folder, name));
      }
    }
    if (project || !code.empty() || atTop) {
      return students >= 2 || areStudents(code, students) ? Layout{Layout::Kind::kClass, folder}
                                                          : Layout{};
    }
    if (containers.size() != 1)
      return containers.empty() ? Layout{} : Layout{Layout::Kind::kClass, folder};
    const std::string inner = joinPath(folder, containers[0]);
    Layout layout = children.at(containers[0]).folder ? guess(inner, isClass)
                                                      : Layout{Layout::Kind::kWrapper, inner};
    append(layout.beside, others);
    return layout;
  }

 private:
  void visit(const std::function<void(const std::string&, const Entry&)>& see) const {
    ClassLimits limits;
    visitPath(
        path_, [](const std::string& name) { return !isLitter(fileOf(name), true); },
        [&](const Entry& entry) {
          if (!fs::is_directory(path_)) limits.count(entry);
          see(safePath(entry.name), entry);
        });
  }

  Children childrenOf(const std::string& folder) const {
    Children children;
    visit([&](const std::string& path, const Entry& entry) {
      if (path == folder || !isInside(path, folder)) return;
      const std::string rest = below(path, folder);
      const std::string name = rest.substr(0, rest.find('/'));
      const bool isFolder = name != rest || entry.kind == Entry::Kind::kFolder;
      if (name.starts_with('.') || (isFolder && isLitter(name, true))) return;
      Child& child = children[name];
      child.folder |= isFolder;
      child.handout |= isInside(rest, handout_);
      child.telling =
          child.telling || (entry.kind != Entry::Kind::kFolder && catalog_.isTelling(rest));
    });
    return children;
  }

  // Whether loose sources are a file for each student (ada.cpp, ben.cpp) rather than one program.
  bool areStudents(const Strings& code, size_t students) const {
    const auto isMain = [](const std::string& path) {
      const std::string stem = lowerCase(stemOf(path));
      return stem == "main" || stem.starts_with("test") || stem.ends_with("test");
    };
    if (code.size() + students < 2 || std::any_of(code.begin(), code.end(), isMain)) return false;
    size_t programs = 0;
    visit([&](const std::string& path, const Entry& entry) {
      if (entry.kind != Entry::Kind::kFile || !std::binary_search(code.begin(), code.end(), path))
        return;
      try {
        programs += definesMain(entry.read(kLargestFile));
      } catch (const std::system_error&) {
        ++programs;  // Whoever's it is gets an `error` for it.
      }
    });
    return programs + students >= 2 && programs * 2 > code.size();
  }

  const fs::path& path_;
  const std::string handout_;
  const Catalog catalog_;
};

}  // namespace

Layout guessLayout(const fs::path& path, const Exercise& exercise, bool isClass) {
  return Guesser(path, exercise).guess("", isClass);
}

}  // namespace parlor

#include "tools/course/intake/layout.h"

#include <algorithm>

#include "tools/course/intake/locate.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/records.h"
#include "tools/course/intake/unpack.h"
#include "tools/course/systems/systems.h"
#include "tools/engine/base/tokens.h"

namespace parlor {
namespace {

struct Child {
  bool folder = false;
  bool telling = false;  // It is or holds one of the exercise's files.
  bool handout = false;  // It holds starter/NAME.
  bool code = false;     // It is or holds a source, or an archive.
  bool clone = false;    // Of Classroom 50.
};

struct Contents {
  std::map<std::string, Child> children;
  bool isRepository = false;
};

Layout layoutOfDownload(const std::string& folder, System system,
                        const std::vector<Listed>& listing) {
  Layout layout = {Layout::Kind::kClass, folder};
  for (const Listed& listed : listing) {
    const std::optional<Label> label = readLabel(system, listed);
    if (label && !label->isVague) layout.members.push_back(label->who.student);
    if (system == System::kGradescope) layout.members.push_back(listed.name);
  }
  // The listing is sorted, so one student's files stand together.
  layout.members.erase(std::ranges::unique(layout.members).begin(), layout.members.end());
  layout.isDownload = !layout.members.empty();
  return layout;
}

class Guesser {
 public:
  Guesser(fs::path path, Strings archives, const Exercise& exercise)
      : path_(std::move(path)),
        archives_(std::move(archives)),
        handout_("starter/" + exercise.rubric.name),
        catalog_(exercise) {}

  // Each call looks one folder deeper, so that no list of all the files is ever held.
  Layout guess(const std::string& folder, bool isClass) const {
    const Contents contents = contentsOf(folder);
    Layout layout = guessFrom(contents.children, folder, isClass);
    if (contents.isRepository && !layout.isDownload) {
      layout.members.clear();
      layout.wrappers.clear();
    }
    return layout;
  }

 private:
  Layout guessFrom(const std::map<std::string, Child>& children, const std::string& folder,
                   bool isClass) const {
    std::vector<Listed> listed;
    for (const auto& [name, child] : children) listed.push_back({name, child.folder});
    const bool atTop = std::ranges::any_of(children, [](const auto& it) {
      return it.second.handout || (it.second.telling && !it.second.folder);
    });
    if (atTop && !isClass) return {};
    if (const System system = recognizeSystem(listed); system != System::kNone)
      return layoutOfDownload(folder, system, listed);

    Layout asClass = {Layout::Kind::kClass, folder};
    Strings containers;
    Strings code;
    Strings others;
    size_t students = 0;  // Containers that surely hold a submission.
    bool project = false;
    for (const auto& [name, child] : children) {
      if (child.folder && (isProjectFolder(name) || name == "old" || name == "backup")) {
        project |= child.telling || lowerCase(name) == "src";
        continue;
      }
      if (child.code || child.telling) asClass.members.push_back(name);
      if (child.folder || isArchiveName(name)) {
        containers.push_back(name);
        students += child.telling || !child.folder;
      } else if (!isLitter(name, false)) {
        (isCode(name) ? code : others).push_back(joinPath(folder, name));
      }
    }
    if (project || !code.empty() || atTop) {
      if (students >= 2 || areStudents(code, students)) return asClass;
      // One source alone may be a section's only student.
      if (project || asClass.members.size() != 1) asClass.members.clear();
      return {.path = folder, .members = asClass.members};
    }
    if (containers.size() != 1) return containers.empty() ? Layout{} : asClass;
    const Child& only = children.at(containers[0]);
    if (only.clone && std::ranges::any_of(listed, isClassroomList, &Listed::name)) return asClass;
    const std::string inner = joinPath(folder, containers[0]);
    Layout layout = only.folder ? guess(inner, isClass) : Layout{Layout::Kind::kWrapper, inner};
    layout.wrappers.insert(layout.wrappers.begin(), inner);
    append(layout.beside, others);
    return layout;
  }

  // Passes on the entries of the innermost archive, of which `depth` have been entered.
  void enter(const Entry& entry, size_t depth, const EntryVisitor& visit) const {
    if (depth == archives_.size()) return visit(entry);
    if (entry.kind != Entry::Kind::kFile || safePath(entry.name) != archives_[depth]) return;
    visitArchiveBytes(entry.read(kLargestHistory),
                      [&](const Entry& inner) { enter(inner, depth + 1, visit); });
  }

  void visit(const std::function<void(const std::string&, const Entry&)>& see) const {
    ClassLimits limits;
    const EntryVisitor show = [&](const Entry& entry) {
      if (!fs::is_directory(path_)) limits.count(entry);
      see(safePath(entry.name), entry);
    };
    visitPath(
        path_, [](const std::string& name) { return !isLitter(fileOf(name), true); },
        [&](const Entry& entry) { enter(entry, 0, show); });
  }

  Contents contentsOf(const std::string& folder) const {
    Contents contents;
    visit([&](const std::string& path, const Entry& entry) {
      if (path == folder || !isInside(path, folder)) return;
      const std::string rest = below(path, folder);
      const std::string name = rest.substr(0, rest.find('/'));
      const bool isFolder = name != rest || entry.kind == Entry::Kind::kFolder;
      contents.isRepository |= name == ".git";
      if (name.starts_with('.') || (isFolder && isLitter(name, true))) return;
      Child& child = contents.children[name];
      child.folder |= isFolder;
      child.handout |= isInside(rest, handout_);
      child.clone |= rest == joinPath(name, kClassroomSettings);
      if (entry.kind == Entry::Kind::kFolder) return;
      child.code = child.code || isCode(rest) || isArchiveName(rest);
      const std::string unpacked = withoutArchiveExtension(rest);
      child.telling = child.telling || catalog_.isTelling(isCode(unpacked) ? unpacked : rest);
    });
    return contents;
  }

  // Whether loose sources are a file for each student (ada.cpp, ben.cpp) rather than one program.
  bool areStudents(const Strings& code, size_t students) const {
    const auto isMain = [](const std::string& path) {
      const std::string stem = lowerCase(stemOf(path));
      return stem == "main" || stem.starts_with("test") || stem.ends_with("test");
    };
    if (code.size() + students < 2 || std::ranges::any_of(code, isMain)) return false;
    size_t programs = 0;
    visit([&](const std::string& path, const Entry& entry) {
      if (entry.kind != Entry::Kind::kFile || !std::ranges::binary_search(code, path)) return;
      try {
        programs += definesMain(entry.read(kLargestFile));
      } catch (const std::system_error&) {
        ++programs;  // Whoever's it is gets an `error` for it.
      }
    });
    return programs + students >= 2 && programs * 2 > code.size();
  }

  const fs::path path_;
  const Strings archives_;
  const std::string handout_;
  const Catalog catalog_;
};

}  // namespace

Layout guessLayout(const fs::path& path, const Exercise& exercise, bool isClass) {
  return Guesser(path, {}, exercise).guess("", isClass);
}

Layout guessLayoutWithin(const fs::path& path, const Strings& archives, const Exercise& exercise) {
  if (archives.empty() || !fs::is_directory(path))
    return Guesser(path, archives, exercise).guess("", false);
  // An archive in a folder need not be read into memory.
  const fs::path outermost = path / archives[0];
  if (!fs::is_regular_file(fs::symlink_status(outermost))) return {};
  return Guesser(outermost, {archives.begin() + 1, archives.end()}, exercise).guess("", false);
}

}  // namespace parlor

#include "tools/course/intake/single.h"

#include <algorithm>

#include "tools/course/intake/attempts.h"
#include "tools/course/intake/gather.h"
#include "tools/course/intake/layout.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/records.h"

namespace parlor {
namespace {

// With nothing else to go by, a name must leave no doubt.
std::optional<Label> sureLabel(const Listed& listed) {
  for (const SystemTraits& traits : allSystems()) {
    std::optional<Label> label = readLabel(traits.system, listed);
    if (label && !label->isVague) return label;
  }
  return {};
}

std::vector<fs::path> visibleChildren(const fs::path& folder) {
  std::error_code closed;
  std::vector<fs::path> children(fs::directory_iterator(folder, closed), {});
  std::erase_if(children,
                [](const fs::path& it) { return isLitter(it.filename().native(), true); });
  return children;
}

// A folder that holds nothing but another stands for it.
fs::path withoutWrapper(const fs::path& folder) {
  const std::vector<fs::path> children = visibleChildren(folder);
  const bool wraps = children.size() == 1 && fs::is_directory(fs::symlink_status(children[0]));
  return wraps ? children[0] : folder;
}

// A whole download may have such a name by chance.
bool holdsOthers(const fs::path& path, const Exercise& exercise) {
  if (!fs::is_directory(path) && !isArchiveFile(path)) return false;
  try {
    const Layout layout = guessLayout(path, exercise, false);
    return layout.isDownload && layout.members.size() > 1;
  } catch (const std::runtime_error&) {
    return false;  // Loading it will say what is wrong.
  }
}

Download readLabelled(const fs::path& path, const Label& label, const Exercise& exercise) {
  const System system = label.who.system;
  std::vector<Listed> listing = {{path.filename(), fs::is_directory(path)}};
  for (const fs::path& other : visibleChildren(path.parent_path())) {
    const std::optional<Label> its = readLabel(system, {other.filename()});
    if (other != path && its && its->receipt && its->who.student == label.who.student &&
        its->attempt == label.attempt) {
      listing.push_back({other.filename()});
    }
  }
  return takeUploads(system, path.parent_path(), listing, exercise);
}

// Sakai's folder says more than its name, so one that was zipped is unpacked.
Download readZippedFolder(const fs::path& path, const Label& label, ClassReader& reader) {
  fs::path folder = reader.open(path);
  if (sureLabel({withoutWrapper(folder).filename(), true})) folder = withoutWrapper(folder);
  Download download = {.uploads = {{.who = label.who, .parts = {{folder}}}}};
  readSakaiFolders(download);
  return download;
}

}  // namespace

std::optional<Download> findNamedStudent(const fs::path& path, const Exercise& exercise,
                                         ClassReader& reader) {
  const std::string name = path.filename();
  const bool isFolder = fs::is_directory(path);
  const fs::path clone = isFolder && !isClassroomClone(path) ? withoutWrapper(path) : path;
  Download download;
  if (const std::optional<Label> label = sureLabel({name, isFolder})) {
    if (holdsOthers(path, exercise)) return {};
    download = readLabelled(path, *label, exercise);
  } else if (isClassroomClone(clone)) {
    download.uploads = {plainUpload(clone)};
    readClassroom({clone.parent_path()}, download);
  } else if (const auto zipped = sureLabel({withoutArchiveExtension(name), true});
             zipped && zipped->who.system == System::kSakai && isArchiveFile(path)) {
    download = readZippedFolder(path, *zipped, reader);
  } else {
    return {};
  }
  download.single = true;
  return download;
}

Download findPlainStudent(const fs::path& path, const Exercise& exercise, ClassReader& reader) {
  Upload upload = plainUpload(path);
  // "Example, Ada(ada)/Submission attachment(s)/maze.cpp" is Ada's.
  for (const fs::path& folder : {path.parent_path(), path.parent_path().parent_path()}) {
    if (!sureLabel({folder.filename(), true}) && !isClassroomClone(folder)) continue;
    Download download = findNamedStudent(folder, exercise, reader).value_or(Download());
    for (Upload& theirs : download.uploads) theirs.parts = upload.parts;
    if (!download.uploads.empty()) return download;
  }
  // Everyone's source, or what `submit` packs, has one name: only its folder tells whose it is.
  const fs::path file = withoutArchiveExtension(path.filename().native());
  bool isCommonName = upload.who.student == exercise.rubric.name + "-submission" ||
                      contains(Strings{"src", "source"}, lowerCase(upload.who.student));
  for (const std::string& name : exercise.rubric.expectedFiles)
    isCommonName |= isSource(file.native()) && file.stem() == fs::path(name).stem();
  if (isCommonName && path.parent_path().has_filename())
    upload.who = plainUpload(path.parent_path()).who;
  return {.single = true, .uploads = {upload}};
}

}  // namespace parlor

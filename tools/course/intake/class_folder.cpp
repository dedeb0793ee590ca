#include "tools/course/intake/class_folder.h"

#include <algorithm>
#include <iterator>

#include "tools/course/intake/attempts.h"
#include "tools/course/intake/gather.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/records.h"

namespace parlor {
namespace {

void addMishaps(Upload& upload, const Mishaps& mishaps) {
  for (const Upload::Part& part : upload.parts) {
    if (const fs::file_status status = fs::symlink_status(part.path);
        !fs::is_directory(status) && !fs::is_regular_file(status)) {
      upload.known.unreadable = quote(part.path.filename().native()) + " is a link, not a file.";
    }
    for (auto it = mishaps.lower_bound(part.path);
         it != mishaps.end() && isInside(it->first.native(), part.path.native()); ++it) {
      if (!it->second.unreadable.empty()) upload.known.unreadable = it->second.unreadable;
      append(upload.known.review, it->second.review);
    }
  }
}

// What is hidden, or litter, goes to `strays`.
std::vector<Listed> listClass(const fs::path& folder, Strings& strays) {
  std::vector<Listed> listing;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = entry.path().filename();
    if (name.starts_with("._") || contains(Strings{".DS_Store", "__MACOSX", ".git"}, name))
      continue;
    const bool isFolder = !entry.is_symlink() && entry.is_directory();
    if (name.starts_with('.') || (isFolder && isLitter(name, true))) {
      strays.push_back(name);
    } else {
      listing.push_back({name, isFolder});
    }
  }
  std::ranges::sort(listing, {}, &Listed::name);
  return listing;
}

// The id in "Ada Example (ada)", but not the number in "ada (2)".
Strings bracketedId(const std::string& name) {
  const size_t open = name.find_last_of("([");
  if (open == std::string::npos || !(name.ends_with(')') || name.ends_with(']'))) return {};
  const std::string id = name.substr(open + 1, name.size() - open - 2);
  return id.size() < 3 || id == "copy" || contains(id, " ") ? Strings() : Strings{id};
}

}  // namespace

Upload plainUpload(const fs::path& path) {
  const std::string name = safePath(path.filename().native());
  Upload upload = {.who = {.student = name}, .parts = {{path}}};
  std::string& student = upload.who.student;
  if (isArchiveFile(path)) {
    student = withoutArchiveExtension(name);
    if (isSource(student) && !name.ends_with(".zip")) student = stemOf(student);
  } else if (!fs::is_directory(path)) {
    student = stemOf(withPlainExtension(name));
    upload.parts[0].name = name;
  }
  upload.who.aliases = bracketedId(student);
  return upload;
}

fs::path ClassReader::open(const fs::path& path) {
  if (fs::is_directory(path)) return path;
  // Under its own name, which may say what it is.
  const std::string name = safePath(withoutArchiveExtension(path.filename().native()));
  const fs::path folder = scratch_ / cat("class", opened_++) / (name.empty() ? "class" : name);
  mishaps_.merge(unpackClass(path, folder));
  return folder;
}

Download ClassReader::read(const fs::path& folder, Strings beside, const std::string& section) {
  // Classroom 50 keeps its lists apart from its download, so people put them beside it too.
  const bool hasListsAbove = std::ranges::any_of(
      beside, [](const std::string& it) { return isClassroomList(fileOf(it)); });
  Strings strays = std::move(beside);
  std::vector<Listed> listing = listClass(folder, strays);
  const System system = recognizeSystem(listing);
  Download download = takeUploads(system, folder, listing, exercise_);

  Strings containers;
  for (const Listed& listed : listing) {
    const fs::path path = folder / listed.name;
    if (listed.folder || (!fs::is_symlink(path) && isArchiveFile(path)))
      containers.push_back(listed.name);
  }
  constexpr int kDeepestSection = 2;
  if (std::ranges::count(section, '/') >= kDeepestSection) containers.clear();
  const std::map<std::string, WayToSection> sections =
      findSections(folder, containers, exercise_, !section.empty());

  Download inSections;
  for (const Listed& listed : listing) {
    const fs::path path = folder / listed.name;
    if (const auto found = sections.find(listed.name); found != sections.end()) {
      const std::string name = joinPath(section, plainUpload(path).who.student);
      if (readSection(path, found->second, name, inSections)) continue;
    }
    if (isLitter(listed.name, listed.folder)) {
      strays.push_back(listed.name);
    } else if (!fs::is_regular_file(fs::symlink_status(path)) && !listed.folder) {
      download.uploads.push_back(
          {.who = {.student = withoutArchiveExtension(listed.name)}, .parts = {{path}}});
    } else if (listed.folder || isArchiveFile(path) || isSource(withPlainExtension(listed.name))) {
      download.uploads.push_back(plainUpload(path));
    } else {
      strays.push_back(listed.name);
    }
  }
  const bool isClassroom =
      system == System::kNone &&
      readClassroom(hasListsAbove ? std::vector{folder, folder.parent_path()} : std::vector{folder},
                    download);
  if (isClassroom)
    std::erase_if(strays, [](const std::string& it) { return isClassroomList(fileOf(it)); });
  for (Upload& upload : download.uploads) {
    addMishaps(upload, mishaps_);
    if (!section.empty()) upload.who.section = section;
  }
  std::ranges::move(inSections.uploads, std::back_inserter(download.uploads));
  const auto isPlain = [](const Upload& it) { return it.who.system == System::kNone; };
  if (!isClassroom && std::ranges::all_of(download.uploads, isPlain)) addLogins(download.uploads);

  append(download.notes, inSections.notes);
  std::ranges::sort(strays);
  for (const std::string& name : strays) {
    download.notes.push_back(quote(joinPath(section, name)) +
                             " was not graded: it is no student's folder, archive or source.");
  }
  return download;
}

// Returns false if it cannot be opened. As an upload, it is then reported with the reason.
bool ClassReader::readSection(const fs::path& path, const WayToSection& way,
                              const std::string& section, Download& whole) {
  fs::path folder = path;
  try {
    for (const std::string& step : way.steps)
      folder = step.empty() ? open(folder) : open(folder) / step;
  } catch (const BadArchive&) {
    return false;
  }
  if (!fs::is_directory(fs::symlink_status(folder))) return false;
  Download part = read(folder, way.beside, section);
  whole.notes.push_back(cat(quote(section), " was read as a section, with ",
                            counted(part.uploads.size(), "upload"), '.'));
  append(whole.notes, part.notes);
  std::ranges::move(part.uploads, std::back_inserter(whole.uploads));
  return true;
}

}  // namespace parlor

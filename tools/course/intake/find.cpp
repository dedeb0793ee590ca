#include <algorithm>

#include "tools/course/intake/attempts.h"
#include "tools/course/intake/gather.h"
#include "tools/course/intake/intake.h"
#include "tools/course/intake/layout.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/unpack.h"
#include "tools/engine/base/system.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

// The upload of a folder, archive or single file that is named after its student.
Upload plainUpload(const fs::path& path) {
  const std::string name = safePath(path.filename().native());
  if (fs::is_directory(path)) return {.who = {.student = name}, .parts = {{path}}};
  if (isArchiveFile(path))
    return {.who = {.student = withoutArchiveExtension(name)}, .parts = {{path}}};
  return {.who = {.student = stemOf(withPlainExtension(name))}, .parts = {{path, name}}};
}

// Clones of a classroom's repositories are all called ASSIGNMENT-LOGIN.
void addLogins(std::vector<Upload>& uploads) {
  if (uploads.size() < 2) return;
  std::string common = uploads[0].who.student;
  for (const Upload& upload : uploads) {
    const std::string& name = upload.who.student;
    common.erase(std::mismatch(common.begin(), common.end(), name.begin(), name.end()).first,
                 common.end());
  }
  const size_t length = common.rfind('-') + 1;
  for (Upload& upload : uploads) {
    const std::string login = upload.who.student.substr(length);
    if (length > 0 && !login.empty()) upload.who.aliases.push_back(login);
  }
}

void addMishaps(Upload& upload, const Mishaps& mishaps) {
  for (const Upload::Part& part : upload.parts) {
    if (const fs::file_status status = fs::symlink_status(part.path);
        !fs::is_directory(status) && !fs::is_regular_file(status)) {
      upload.known.unreadable =
          quote(part.path.filename().native()) + " is a link, and links are not followed.";
    }
    for (auto it = mishaps.lower_bound(part.path);
         it != mishaps.end() && isInside(it->first.native(), part.path.native()); ++it) {
      if (!it->second.unreadable.empty()) upload.known.unreadable = it->second.unreadable;
      for (const std::string& line : it->second.review) upload.known.review.push_back(line);
    }
  }
}

Download readClass(const fs::path& folder, const Mishaps& mishaps, Strings strays) {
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
  std::sort(listing.begin(), listing.end(), [](auto& a, auto& b) { return a.name < b.name; });
  const System system = recognizeSystem(listing);
  Download download = {.uploads = takeUploads(system, folder, listing)};
  for (const Listed& listed : listing) {
    const fs::path path = folder / listed.name;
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
  if (system == System::kNone) addLogins(download.uploads);
  for (Upload& upload : download.uploads) addMishaps(upload, mishaps);
  std::sort(strays.begin(), strays.end());
  for (const std::string& name : strays) {
    download.notes.push_back(quote(name) +
                             " was not graded: it is no student's folder, archive or source.");
  }
  return download;
}

// Gives each student an id that is safe, and that no file system takes for another's.
void settleIds(std::vector<Upload>& uploads) {
  std::map<std::string, std::vector<Upload*>> byId;
  for (Upload& upload : uploads) {
    Identity& who = upload.who;
    const std::string safe = studentId(who.student);
    if (safe != who.student) who.aliases.push_back(printable(who.student));
    who.student = safe;
    who.name = printable(who.name);
    byId[foldCase(safe)].push_back(&upload);
  }
  for (auto& [id, sharing] : byId) {
    if (sharing.size() < 2) continue;
    int number = 1;
    for (Upload* upload : sharing) {
      Identity& who = upload->who;
      const std::string place =
          upload->parts.empty() ? who.name : upload->parts[0].path.filename().string();
      upload->known.review.push_back(cat(sharing.size(), " uploads have the id ",
                                         quote(who.student), " and were kept apart. This one is ",
                                         quote(place), '.'));
      if (upload == sharing[0]) continue;
      while (byId.contains(cat(id, '~', ++number))) {
      }
      who.aliases.push_back(who.student);
      who.student += cat('~', number);
    }
  }
  std::sort(uploads.begin(), uploads.end(),
            [](auto& a, auto& b) { return a.who.student < b.who.student; });
}

class Finder {
 public:
  Finder(const Exercise& exercise, bool isClass, fs::path scratch)
      : exercise_(exercise), isClass_(isClass), scratch_(std::move(scratch)) {}

  // The class in a folder or archive; nothing if it is one submission.
  std::optional<Download> findClass(const fs::path& path, int depth) {
    Layout layout = guessLayout(path, exercise_, isClass_);
    if (layout.kind == Layout::Kind::kOne) {
      if (!isClass_ || depth > 0) return {};
      layout = {Layout::Kind::kClass};
    }
    Mishaps mishaps;
    fs::path folder = path;
    if (!fs::is_directory(path))
      mishaps = unpackClass(path, folder = scratch_ / cat("class", depth));
    const fs::path inner = layout.path.empty() ? folder : folder / layout.path;
    if (layout.kind == Layout::Kind::kClass) return readClass(inner, mishaps, layout.beside);

    if (std::optional<Download> download = findInWrapper(inner, depth + 1)) {
      for (const std::string& name : layout.beside)
        download->notes.push_back(quote(name) +
                                  " was not graded: it lies beside the class's archive.");
      return download;
    }
    // A folder with only ada.zip is a class of one, but nim.zip is nobody's name.
    const bool named = depth == 0 && folder == path &&
                       !fileKey(fileOf(layout.path)).starts_with(fileKey(exercise_.rubric.name));
    if (!named && (!isClass_ || depth > 0)) return {};
    return readClass(inner.parent_path(), mishaps, {});
  }

 private:
  std::optional<Download> findInWrapper(const fs::path& archive, int depth) {
    if (depth > 2 || !fs::is_regular_file(fs::symlink_status(archive))) return {};
    try {
      return findClass(archive, depth);
    } catch (const BadArchive&) {
      return {};  // It is reported as one student's.
    } catch (const std::system_error& error) {
      if (error.code() != std::errc::permission_denied) throw;
      return {};  // Likewise.
    }
  }

  const Exercise& exercise_;
  bool isClass_;
  fs::path scratch_;
};

}  // namespace

Download findUploads(const fs::path& given, const Exercise& exercise, Grouping grouping,
                     const fs::path& scratch) {
  fs::path path = fs::absolute(given).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (!fs::is_directory(path) && !fs::is_regular_file(path)) {
    throw UsageError(cat(printable(given.string()), fs::exists(path)
                                                        ? " is neither a file nor a folder."
                                                        : " does not exist."));
  }
  const bool container = fs::is_directory(path) || isArchiveFile(path);
  const bool isClass = grouping == Grouping::kClass;
  if (isClass && !container)
    throw UsageError(printable(given.string()) +
                     " is neither a folder nor an archive, so it cannot be a class.");
  std::optional<Download> download;
  try {
    if (container && grouping != Grouping::kOne)
      download = Finder(exercise, isClass, scratch).findClass(path, 0);
  } catch (const std::system_error& error) {
    // One closed upload gets its `error` when it is loaded.
    if (isClass || fs::is_directory(path) || error.code() != std::errc::permission_denied) throw;
  } catch (const BadArchive& error) {
    if (isClass) throw UsageError(cat(printable(given.string()), ' ', error.what(), '.'));
    // Nothing tells whose it is, so it is one upload that cannot be read.
    download = {.single = true, .uploads = {plainUpload(path)}};
    download->uploads[0].known.unreadable =
        cat(quote(path.filename().native()), ' ', error.what(), '.');
  }
  if (!download) {
    download = {.single = true, .uploads = {plainUpload(path)}};
    // Everyone's file has that name, so only its folder tells whose it is.
    for (const std::string& name : exercise.rubric.expectedFiles) {
      if (!isSource(path.native()) || path.stem() != fs::path(name).stem() ||
          !path.parent_path().has_filename())
        continue;
      download->uploads[0].who = plainUpload(path.parent_path()).who;
    }
    // The same goes for what `submit` packs.
    const bool isPacked = download->uploads[0].who.student == exercise.rubric.name + "-submission";
    if (isPacked && path.parent_path().has_filename())
      download->uploads[0].who = plainUpload(path.parent_path()).who;
  }
  if (download->uploads.empty())
    throw UsageError(printable(given.string()) +
                     " holds no folder, archive or source of any student.");
  settleIds(download->uploads);
  return *download;
}

}  // namespace parlor

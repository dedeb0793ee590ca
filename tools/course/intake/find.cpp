#include <algorithm>

#include "tools/course/intake/class_folder.h"
#include "tools/course/intake/gather.h"
#include "tools/course/intake/intake.h"
#include "tools/course/intake/layout.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/single.h"
#include "tools/engine/base/system.h"
#include "tools/formats/table.h"

namespace parlor {
namespace {

// Gives each student an id that is safe, and that no file system takes for another's.
void settleIds(std::vector<Upload>& uploads) {
  std::map<std::string, std::vector<Upload*>> byId;
  for (Upload& upload : uploads) {
    Identity& who = upload.who;
    const std::string safe = studentId(who.student);
    if (safe != who.student) who.aliases.push_back(printable(who.student));
    who.student = safe;
    who.name = printable(who.name);
    who.section = printable(who.section);
    byId[foldCase(safe)].push_back(&upload);
  }
  for (auto& [id, sharing] : byId) {
    if (sharing.size() < 2) continue;
    int number = 1;
    for (Upload* upload : sharing) {
      Identity& who = upload->who;
      const std::string place =
          joinPath(who.section,
                   upload->parts.empty() ? who.name : upload->parts[0].path.filename().string());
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
  std::ranges::sort(uploads, {}, [](const Upload& it) { return it.who.student; });
}

bool isOneStudents(const Layout& layout) { return layout.isDownload && layout.members.size() == 1; }

struct Finder {
  const Exercise& exercise;
  bool isClass;
  ClassReader& reader;

  // The class in a folder or archive; nothing if it is one submission.
  std::optional<Download> findClass(const fs::path& path, int depth) {
    Layout layout = guessLayout(path, exercise, isClass);
    if (layout.kind == Layout::Kind::kOne) {
      if (!isClass || depth > 0) return {};
      layout = {Layout::Kind::kClass};
    }
    const fs::path folder = reader.open(path);
    const fs::path inner = layout.path.empty() ? folder : folder / layout.path;
    if (layout.kind == Layout::Kind::kClass) {
      Download download = reader.read(inner, layout.beside);
      // A folder of one student's files from a download joins a class, and does not replace it.
      download.single =
          !isClass && folder == path && isOneStudents(layout) && download.uploads.size() == 1;
      return download;
    }

    if (std::optional<Download> download = findInWrapper(inner, depth + 1)) {
      for (const std::string& name : layout.beside)
        download->notes.push_back(quote(name) +
                                  " was not graded: it lies beside the class's archive.");
      return download;
    }
    // A folder with only ada.zip is a class of one, but nim.zip is nobody's name.
    const bool named = depth == 0 && folder == path &&
                       !fileKey(fileOf(layout.path)).starts_with(fileKey(exercise.rubric.name));
    if (!named && (!isClass || depth > 0)) return {};
    return reader.read(inner.parent_path(), {});
  }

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
};

}  // namespace

Download findUploads(const fs::path& given, const Exercise& exercise, Grouping grouping,
                     const fs::path& scratch) {
  const std::string shown = printable(given.string());
  fs::path path = fs::absolute(given).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  if (!fs::is_directory(path) && !fs::is_regular_file(path)) {
    throw UsageError(
        cat(shown, fs::exists(path) ? " is neither a file nor a folder." : " does not exist."));
  }
  const bool container = fs::is_directory(path) || isArchiveFile(path);
  const bool isClass = grouping == Grouping::kClass;
  if (isClass && !container)
    throw UsageError(shown + " is neither a folder nor an archive, so it cannot be a class.");
  std::optional<Download> download;
  ClassReader reader(exercise, scratch);
  try {
    if (!isClass) download = findNamedStudent(path, exercise, reader);
    const bool looksInside =
        grouping != Grouping::kOne ||
        (fs::is_directory(path) && isOneStudents(guessLayout(path, exercise, false)));
    if (!download && container && looksInside)
      download = Finder{exercise, isClass, reader}.findClass(path, 0);
    if (grouping == Grouping::kOne && download && !download->single) download.reset();
  } catch (const std::system_error& error) {
    // One closed upload gets its `error` when it is loaded.
    if (isClass || fs::is_directory(path) || error.code() != std::errc::permission_denied) throw;
  } catch (const BadArchive& error) {
    if (isClass) throw UsageError(cat(shown, ' ', error.what(), '.'));
    // Nothing tells whose it is, so it is one upload that cannot be read.
    download = {.single = true, .uploads = {plainUpload(path)}};
    download->uploads[0].known.unreadable =
        cat(quote(path.filename().native()), ' ', error.what(), '.');
  }
  if (!download) download = findPlainStudent(path, exercise, reader);
  if (download->uploads.empty()) {
    throw UsageError(trim(cat(shown, " holds no folder, archive or source of any student. ",
                              download->single ? join(download->notes, " ") : "")));
  }
  settleIds(download->uploads);
  return *download;
}

}  // namespace parlor

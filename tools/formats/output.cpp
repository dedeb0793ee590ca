#include "tools/formats/output.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

// A receipt has this line, and then the hash of each text that Parlor may have left in the file.
constexpr std::string_view kReceiptHeading = "Parlor wrote this; format 1";
constexpr std::string_view kDraftsPrefix = ".part-parlor-";

fs::path receiptOf(const fs::path& file) {
  return file.parent_path() / cat('.', file.filename().string(), ".parlor");
}

bool isReceipt(const fs::path& path) {
  return fs::is_regular_file(fs::symlink_status(path)) &&
         readFile(path).starts_with(kReceiptHeading);
}

bool hasPermission(const fs::path& path, fs::perms any) {
  return (fs::status(path).permissions() & any) != fs::perms::none;
}

// Where something is written before it takes the place of `path`. Nobody else can look into it.
TemporaryFolder draftsFor(const fs::path& path) {
  fs::create_directories(path.parent_path());
  return TemporaryFolder(fs::is_directory(path) ? path : path.parent_path(), kDraftsPrefix);
}

// Which a run that was killed leaves behind.
bool isDrafts(const fs::path& path) { return path.filename().string().starts_with(kDraftsPrefix); }

std::vector<fs::path> entriesOf(const fs::path& folder) {
  return {fs::directory_iterator(folder), fs::directory_iterator()};
}

UsageError obstacle(const fs::path& path, std::string_view why) {
  return UsageError(
      cat(shownPath(path), " is in the way, and ", why, ". Choose another name, or move it away."));
}

}  // namespace

bool canBeOverwritten(const fs::path& path) {
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return true;
  if (fs::is_directory(status)) return std::ranges::all_of(entriesOf(path), isDrafts);
  if (!fs::is_regular_file(status)) return false;
  if (fs::is_empty(path)) return true;
  const fs::path receipt = receiptOf(path);
  return isReceipt(receipt) && contains(splitLines(readFile(receipt)), hashText(readFile(path)));
}

bool hasReceipt(const fs::path& file) { return isReceipt(receiptOf(file)); }

void leaveReceipt(const fs::path& folder) {
  const fs::path receipt = receiptOf(folder);
  if (!fs::exists(fs::symlink_status(receipt))) writeFile(receipt, kReceiptHeading);
}

void guardOutput(const fs::path& path) {
  fs::path above = fs::absolute(path).parent_path();
  while (!fs::exists(fs::symlink_status(above))) above = above.parent_path();
  if (!fs::is_directory(above)) throw obstacle(above, "it is not a folder");
  if (canBeOverwritten(path)) return;
  if (fs::is_symlink(path)) throw obstacle(path, "it is a link");
  if (fs::is_directory(path)) throw obstacle(path, "it is not an empty folder");
  if (isReceipt(receiptOf(path))) throw obstacle(path, "it has changed since Parlor wrote it");
  throw obstacle(path, "Parlor did not write it");
}

void writeOutput(const fs::path& file, std::string_view contents, Readers readers) {
  if (fs::is_directory(file) || !file.has_filename())
    throw UsageError(shownPath(file) + " is a folder. Name a file.");
  guardOutput(file);
  const fs::path receipt = receiptOf(file);
  if (fs::exists(fs::symlink_status(receipt)) && !isReceipt(receipt))
    throw obstacle(receipt, "Parlor did not write it");

  // All is on the disk before anything is replaced. The first receipt has the old hash too, in case
  // the run ends between two of the renames.
  const std::string fresh = cat(kReceiptHeading, '\n', hashText(contents), '\n');
  const std::string both = fresh + (fs::exists(file) ? hashText(readFile(file)) + '\n' : "");
  const TemporaryFolder drafts = draftsFor(fs::absolute(file));
  const auto draft = [&](const char* name, std::string_view text) {
    writeFile(drafts.path() / name, text);
    if (readers == Readers::kOwner) closeToOthers(drafts.path() / name);
    return drafts.path() / name;
  };
  const fs::path newFile = draft("file", contents);
  const fs::path firstReceipt = draft("both", both);
  const fs::path lastReceipt = draft("receipt", fresh);
  fs::rename(firstReceipt, receipt);
  fs::rename(newFile, file);
  fs::rename(lastReceipt, receipt);
}

void writeOutputFolder(const fs::path& folder, const Files& files, Readers readers,
                       const Strings& executables) {
  fs::path place = fs::absolute(folder);
  if (!place.has_filename()) place = place.parent_path();
  if (fs::is_regular_file(place))
    throw UsageError(shownPath(place) + " is a file. Name a new folder.");
  guardOutput(place);
  const bool isNew = !fs::exists(place);
  if (!isNew) std::ranges::for_each(entriesOf(place), removeFolder);  // They are all old drafts.
  const TemporaryFolder drafts = draftsFor(place);
  const fs::path draft = drafts.path() / "folder";
  writeFolder(draft, files);
  for (const std::string& name : executables)
    fs::permissions(draft / name, fs::perms(0111), fs::perm_options::add);
  if (readers == Readers::kOwner) closeToOthers(isNew ? draft : place);
  if (isNew) return fs::rename(draft, place);

  // An empty folder stays, since it may be where the user's shell stands. Another user's stays
  // open.
  const bool mustClose = readers == Readers::kOwner && hasPermission(place, fs::perms::others_all);
  for (const fs::path& entry : entriesOf(draft)) {
    if (mustClose) closeToOthers(entry);
    fs::rename(entry, place / entry.filename());
  }
}

void closeToOthers(const fs::path& path) {
  using fs::perms;
  if (hasPermission(path, perms::group_write) && !hasPermission(path, perms::others_all)) return;
  std::error_code notOurs;
  fs::permissions(path, perms::group_all | perms::others_all, fs::perm_options::remove, notOurs);
}

}  // namespace parlor

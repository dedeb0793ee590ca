#include "tools/package/installation.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "tools/engine/process/scratch.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

constexpr std::string_view kKit = "share/parlor/";
constexpr const char* kInstalled =
    ".installed";  // A line for each file: its name, a tab, its hash.
constexpr const char* kWorkshop = ".parlor-install";  // Beside the kit; parlor.sh knows it too.

// Each file outside the kit is a copy of one inside.
struct OuterFile {
  const char* place;
  const char* original;
};
constexpr OuterFile kOuterFiles[] = {
    {"bin/parlor", "tools/package/scripts/parlor.sh"},
    {"share/bash-completion/completions/parlor", "tools/package/scripts/completion.bash"}};

// By name. Earlier releases listed no hashes, so theirs are empty.
using InstalledHashes = std::map<std::string, std::string>;

InstalledHashes readInstalled(const fs::path& kit) {
  InstalledHashes hashes;
  for (const std::string& line : splitLines(readFile(kit / kInstalled))) {
    const Strings fields = split(line, '\t');
    hashes[fields[0]] = fields.size() > 1 ? fields[1] : "";
  }
  return hashes;
}

UsageError inTheWay(const fs::path& path) {
  return UsageError(cat(shownPath(path),
                        " is in the way: Parlor did not write it, or it has changed since. Move it "
                        "away, or choose another PREFIX. Nothing was installed."));
}

bool isPlainFile(const fs::path& path) { return fs::is_regular_file(fs::symlink_status(path)); }

void guardOuterFiles(const fs::path& prefix, const fs::path& kit, const Files& files) {
  for (const auto& [place, original] : kOuterFiles) {
    const fs::path file = prefix / place;
    if (!fs::exists(fs::symlink_status(file))) continue;
    if (!isPlainFile(file)) throw inTheWay(file);
    const std::string contents = readFile(file);
    const bool isEarlierCopy = fs::exists(kit / original) && contents == readFile(kit / original);
    if (!isEarlierCopy && contents != files.at(place)) throw inTheWay(file);
  }
}

// A network file system may tell of a full disk only at fsync().
void writeToDisk(const fs::path& path, std::string_view contents) {
  fs::create_directories(path.parent_path());
  const std::string what = "write " + path.string();
  const Descriptor file(check(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), what));
  file.writeAll(contents, what);
  check(fchmod(file.get(), isProgram(contents) ? 0755 : 0644), what);
  check(fsync(file.get()), what);
}

// Its modes do not depend on the umask.
void draftKit(const fs::path& draft, const Files& files, Readers readers) {
  for (const auto& [name, contents] : files) {
    if (name.starts_with(kKit)) writeToDisk(draft / name.substr(kKit.size()), contents);
  }
  fs::permissions(draft, fs::perms(0755));
  for (const auto& entry : fs::recursive_directory_iterator(draft)) {
    if (entry.is_directory()) fs::permissions(entry, fs::perms(0755));
    const std::string name = cat(kKit, entry.path().lexically_relative(draft).string(), '/');
    if (readers == Readers::kOwner && name.starts_with(kSecrets)) closeToOthers(entry);
  }
}

// A folder may have been closed to guard an instructor's files. Only sharing opens one of Parlor's.
void carryFolder(const fs::path& old, const fs::path& fresh, Readers readers) {
  const bool isInstructors = fs::create_directory(fresh);
  if (!isInstructors && readers == Readers::kEveryone) return;
  struct stat was = {};
  check(stat(old.c_str(), &was), "read " + old.string());
  fs::perms mode = fs::perms(was.st_mode) | fs::perms::owner_all;
  if (!isInstructors) mode &= fs::status(fresh).permissions();
  if (chown(fresh.c_str(), isInstructors ? was.st_uid : geteuid(), was.st_gid) < 0)
    mode &= ~fs::perms::group_all;
  fs::permissions(fresh, mode);
}

// Links all that is not Parlor's into the draft, so that it is in both kits while they change over.
void carryInstructorsFiles(const fs::path& kit, const fs::path& draft, Readers readers) {
  InstalledHashes installed = readInstalled(kit);
  installed[kInstalled] = "";
  carryFolder(kit, draft, readers);
  for (const auto& entry : fs::recursive_directory_iterator(kit)) {
    const std::string name = entry.path().lexically_relative(kit);
    const bool isParlors =
        installed.contains(name) && isPlainFile(entry) &&
        (installed[name].empty() || installed[name] == hashText(readFile(entry)));
    if (isParlors) continue;
    const fs::path fresh = draft / name;
    if (fs::is_directory(entry.symlink_status()) && !isPlainFile(fresh)) {
      carryFolder(entry, fresh, readers);
    } else if (fs::exists(fresh)) {
      throw inTheWay(entry);
    } else {
      fs::create_hard_link(entry, fresh);
    }
  }
}

void replaceOuterFiles(const fs::path& prefix, const Files& files) {
  for (const OuterFile& outer : kOuterFiles) {
    const fs::path file = prefix / outer.place;
    fs::create_directories(file.parent_path());
    const TemporaryFolder drafts(file.parent_path(), ".part-");
    writeToDisk(drafts.path() / "parlor", files.at(outer.place));
    fs::rename(drafts.path() / "parlor", file);
  }
}

// NFS cannot exchange two folders. Between the two steps that it takes, parlor.sh uses `aside`.
void changeOver(const fs::path& kit, const fs::path& draft, const fs::path& aside) {
  if (renameat2(AT_FDCWD, draft.c_str(), AT_FDCWD, kit.c_str(), RENAME_EXCHANGE) == 0) return;
  if (fs::exists(kit)) fs::rename(kit, aside);
  fs::rename(draft, kit);
}

// Also after an install that was killed.
void clearWorkshop(const fs::path& kit, const fs::path& aside) {
  if (!fs::exists(kit) && fs::exists(aside)) fs::rename(aside, kit);
  removeFolder(aside.parent_path());
}

}  // namespace

bool isProgram(std::string_view contents) {
  return contents.starts_with("\177ELF") || contents.starts_with("#!");
}

Files readKit(const fs::path& kit) {
  if (!fs::exists(kit / kInstalled)) return readFolder(kit);
  Files files;
  for (const auto& [name, hash] : readInstalled(kit)) files[name] = readFile(kit / name);
  return files;
}

Files installationOf(Files kit) {
  Files files;
  for (const auto& [place, original] : kOuterFiles) files[place] = kit.at(original);
  std::string list;
  for (auto& [name, contents] : kit) {
    list += cat(name, '\t', hashText(contents), '\n');
    files[cat(kKit, name)] = std::move(contents);
  }
  files[cat(kKit, kInstalled)] = list;
  return files;
}

void writeInstallation(const fs::path& prefix, const Files& files, Readers readers) {
  if (readers == Readers::kEveryone) umask(022);  // For the folders above the kit.
  const fs::path kit = fs::weakly_canonical((prefix / kKit).parent_path());
  const fs::path workshop = kit.parent_path() / kWorkshop;
  const fs::path draft = workshop / "new";
  const fs::path aside = workshop / "earlier";
  fs::create_directories(kit.parent_path());
  const Descriptor lock = tryLock(kit.parent_path());
  if (!lock.isOpen()) throw UsageError("Another install is writing there. Try again when it ends.");
  clearWorkshop(kit, aside);

  const bool hasEarlier = fs::exists(kit / kInstalled);
  if (!hasEarlier && !canBeOverwritten(kit)) {
    throw UsageError(cat(kit.string(),
                         " holds files, and no list of which are Parlor's own. Move "
                         "that folder away, or choose another PREFIX."));
  }
  guardOuterFiles(prefix, kit, files);
  check(mkdir(workshop.c_str(), 0700), "write in " + kit.parent_path().string());
  try {
    draftKit(draft, files, readers);
    if (hasEarlier) carryInstructorsFiles(kit, draft, readers);
    replaceOuterFiles(prefix, files);  // They work with the earlier kit too.
    changeOver(kit, draft, aside);
  } catch (...) {
    clearWorkshop(kit, aside);
    throw;
  }
  clearWorkshop(kit, aside);
}

}  // namespace parlor

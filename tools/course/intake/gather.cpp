#include "tools/course/intake/gather.h"

#include <algorithm>
#include <fstream>

#include "tools/course/intake/paths.h"
#include "tools/engine/base/system.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

constexpr size_t kHead = 512;

void visitFile(const fs::path& file, const std::string& name, const EntryVisitor& visit) {
  std::ifstream stream;
  size_t left = fs::file_size(file);
  visit({.name = name, .size = left, .read = [&](size_t count) {
           if (!stream.is_open()) stream.open(file, std::ios::binary);
           std::string bytes(std::min(count, left), '\0');
           left -= bytes.size();
           if (!stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
             throwSystemError("read " + file.string());
           }
           return bytes;
         }});
}

void visitFolder(const fs::path& folder, const std::string& prefix,
                 const std::function<bool(const std::string&)>& enter, const EntryVisitor& visit) {
  std::error_code error;
  std::vector<fs::directory_entry> children(fs::directory_iterator(folder, error), {});
  if (error) {
    // As a file that cannot be read, it troubles only the one whose folder it is.
    return visit({.name = prefix, .read = [&](size_t /*count*/) -> std::string {
                    throw std::system_error(error, "could not read " + folder.string());
                  }});
  }
  std::sort(children.begin(), children.end());
  for (const fs::directory_entry& child : children) {
    const std::string name = joinPath(prefix, child.path().filename().native());
    if (!child.is_symlink() && child.is_directory()) {
      visit({.name = name, .kind = Entry::Kind::kFolder});
      if (enter(name)) visitFolder(child, name, enter, visit);
    } else if (!child.is_symlink() && child.is_regular_file()) {
      visitFile(child, name, visit);
    } else {
      visit({.name = name, .kind = Entry::Kind::kLink});
    }
  }
}

// Office documents are zips too, but hold no work.
bool isDocument(std::string_view name) {
  return contains(Strings{".docx", ".xlsx", ".pptx", ".odt", ".ods", ".pages", ".jar", ".pdf"},
                  extensionOf(name));
}

bool isText(std::string_view bytes) {
  if (bytes.starts_with("{\\rtf") || bytes.starts_with("%PDF")) return false;
  if (bytes.find('\0') == std::string_view::npos) return true;
  std::string text = decodeText(bytes).text;
  text.erase(text.find_last_not_of('\0') + 1);  // Some editors pad the end.
  // A compiler passes over a stray NUL, so that alone must not cost the file.
  const auto isControl = [](unsigned char c) { return c < '\t' || (c > '\r' && c < '\x1a'); };
  return static_cast<size_t>(std::ranges::count_if(text, isControl)) <= text.size() / 40;
}

// What git needs to read the history. The rest, such as config, hooks and objects/info, can make
// it start programs or read other folders.
bool isHistory(std::string_view inGit) {
  return inGit == "HEAD" || inGit == "packed-refs" || inGit == "shallow" ||
         inGit.starts_with("refs/") ||
         (inGit.starts_with("objects/") && !isInside(inGit, "objects/info"));
}

class Gatherer {
 public:
  explicit Gatherer(const Exercise& exercise) {
    for (const std::string& path : exerciseFiles(exercise)) {
      for (const std::string& part : split(path, '/')) known_.insert(part);
    }
  }

  void addPart(const Upload::Part& part) {
    const std::string name = safePath(part.name);
    const auto enter = [&](const std::string& folder) {
      const std::string litter = litterIn(safePath(folder), true);
      return litter.empty() || fileOf(litter) == ".git";
    };
    guarded(name.empty() ? safePath(part.path.filename().native()) : name, [&] {
      if (fs::is_directory(part.path) || name.empty() || isArchiveName(name)) {
        visitPath(part.path, enter, [&](const Entry& entry) {
          if (!entry.name.empty() || fs::is_directory(part.path)) return add(entry, name, 1);
          addCompressed(entry, name.empty() ? part.path.filename().string() : name, 1);
        });
      } else {
        visitFile(part.path, name, [&](const Entry& entry) { add(entry, "", 0); });
      }
    });
  }

  Gathered take() {
    if (historyBytes_ > kLargestHistory) {
      gathered_.history.clear();
      gathered_.problems.push_back(overLimit("The git history", kLargestHistory));
    }
    return std::move(gathered_);
  }

 private:
  static std::string overLimit(std::string_view what, size_t limit) {
    return cat(what, " is over the limit of ", limit / kMegabyte, " MB.");
  }

  // Half of a damaged archive is not graded as if it were the whole.
  void guarded(const std::string& name, const std::function<void()>& read) {
    const size_t had = added_.size();
    try {
      read();
    } catch (const BadArchive& error) {
      for (; added_.size() > had; added_.pop_back()) gathered_.files.erase(added_.back());
      gathered_.problems.push_back(cat(quote(name), ' ', error.what(), '.'));
    }
  }

  // The path up to its first part that is litter, or "".
  std::string litterIn(const std::string& path, bool isFolder) const {
    std::string sofar;
    for (const std::string& part : split(path, '/')) {
      sofar = joinPath(sofar, part);
      if (isLitter(part, isFolder || sofar != path) && !known_.contains(part)) return sofar;
    }
    return "";
  }

  void count(const Entry& entry) {
    unpackedBytes_ += std::min(entry.size, kLargestUnpacked + 1);
    if (unpackedBytes_ > kLargestUnpacked) {
      throw std::runtime_error(overLimit("After unzipping, the upload", kLargestUnpacked));
    }
    if (++entries_ > kMostEntries) {
      throw std::runtime_error(
          cat("The upload is over the limit of ", kMostEntries, " files and folders."));
    }
  }

  void add(const Entry& entry, const std::string& folder, int depth) {
    count(entry);
    const std::string path = safePath(joinPath(folder, safePath(entry.name)));
    const std::string litter = litterIn(path, entry.kind == Entry::Kind::kFolder);
    const bool file = entry.kind == Entry::Kind::kFile;
    if (fileOf(litter) == ".git" && entry.kind != Entry::Kind::kLink) {
      if (file && isHistory(below(path, litter))) addHistory(entry, path);
    } else if (!litter.empty()) {
      gathered_.repairs.add("Not used (hidden, a backup, or made by the compiler)", litter);
    } else if (entry.kind == Entry::Kind::kLink) {
      gathered_.repairs.add("Not used (a link, not a real file)", path);
      if (isCode(path)) gathered_.problems.push_back(quote(path) + " is a link, not a file.");
    } else if (file && unmarkedNames(fileOf(path)).back() == kBundle) {
      addHistory(entry, joinPath(folderOf(path), kBundle));
    } else if (file) {
      if (leavesFolder(entry.name)) {
        gathered_.repairs.add(
            "We moved these files into your folder, because their paths were outside it",
            entry.name);
      } else if (contains(entry.name, "\\")) {
        gathered_.repairs.add("We changed \\ to / in these paths", path);
      }
      addFile(entry, path.empty() ? "unnamed" : path, depth);
    }
  }

  void addHistory(const Entry& entry, const std::string& path) {
    if (historyBytes_ > kLargestHistory) return;
    std::string bytes = entry.read(kLargestHistory - historyBytes_ + 1);
    historyBytes_ += bytes.size();
    gathered_.history[path] = std::move(bytes);
  }

  void addFile(const Entry& entry, const std::string& path, int depth) {
    std::string bytes = entry.read(kHead);
    const bool known = known_.contains(fileOf(path));
    if (!known && !isDocument(path) && (isArchiveName(path) || startsLikeArchive(bytes))) {
      return addArchive(path, bytes += entry.read(kLargestHistory), depth + 1);
    }
    const bool mayBeBinary = known && !isCode(path);
    if (entry.size <= kLargestFile) bytes += entry.read(kLargestFile);
    if (entry.size > kLargestFile || bytes.size() > kLargestFile) {
      gathered_.repairs.add(cat("Not used (larger than ", kLargestFile / kMegabyte, " MB)"), path);
      if (isCode(path)) gathered_.problems.push_back(overLimit(quote(path), kLargestFile));
    } else if (!mayBeBinary && !isText(bytes)) {
      gathered_.repairs.add("Not used (not plain text)", path);
      if (isCode(path)) gathered_.problems.push_back(quote(path) + " is not plain text.");
    } else {
      keep(path, std::move(bytes));
    }
  }

  void addArchive(const std::string& path, const std::string& bytes, int depth) {
    if (bytes.size() > kLargestHistory) {
      gathered_.problems.push_back(overLimit(quote(path), kLargestHistory));
    } else if (depth > kDeepestArchive) {
      gathered_.problems.push_back(cat(quote(path), " is over the limit of ", kDeepestArchive,
                                       " archives (zip files) inside each other."));
    } else {
      gathered_.repairs.add("We unzipped", path);
      const auto addInner = [&](const Entry& it) {
        if (it.name.empty()) return addCompressed(it, path, depth);
        add(it, path, depth);
      };
      guarded(path, [&] { visitArchiveBytes(bytes, addInner); });
    }
  }

  // "maze.c.gz" holds "maze.c", and so does its copy "maze.c (1).gz".
  void addCompressed(Entry entry, const std::string& path, int depth) {
    entry.name = withoutArchiveExtension(fileOf(path));
    const std::string unmarked = withoutArchiveExtension(unmarkedNames(fileOf(path)).back());
    if (!isCode(entry.name) && isCode(unmarked)) entry.name = unmarked;
    // It declares no size, so it counts as the most that is read of a file.
    unpackedBytes_ += kLargestFile;
    add(entry, folderOf(path), depth);
  }

  void keep(const std::string& path, std::string bytes) {
    keptBytes_ += bytes.size();
    if (keptBytes_ > kLargestUpload)
      throw std::runtime_error(overLimit("The upload", kLargestUpload));
    if (added_.size() == kMostFiles) {
      throw std::runtime_error(cat("The upload is over the limit of ", kMostFiles, " files."));
    }
    const auto [place, isNew] = gathered_.files.try_emplace(path);
    if (!isNew && place->second != bytes) {
      gathered_.problems.push_back(quote(path) +
                                   " is in the upload twice. We used the second one.");
    }
    place->second = std::move(bytes);
    added_.push_back(path);
  }

  std::set<std::string> known_;  // The names of the exercise's files and folders.
  Gathered gathered_;
  Strings added_;
  size_t entries_ = 0;
  size_t unpackedBytes_ = 0;
  size_t keptBytes_ = 0;
  size_t historyBytes_ = 0;
};

}  // namespace

Strings Repairs::lines() const {
  Strings lines;
  for (const auto& [what, files] : files_)
    lines.push_back(cat(what, ": ", listNames(Strings(files.begin(), files.end())), '.'));
  return lines;
}

Gathered gather(const std::vector<Upload::Part>& parts, const Exercise& exercise) {
  Gatherer gatherer(exercise);
  for (const Upload::Part& part : parts) gatherer.addPart(part);
  return gatherer.take();
}

void visitPath(const fs::path& path, const std::function<bool(const std::string&)>& enter,
               const EntryVisitor& visit) {
  if (fs::is_directory(path)) return visitFolder(path, "", enter, visit);
  visitArchive(path, visit);
}

bool isArchiveFile(const fs::path& file) {
  if (!fs::is_regular_file(file) || isDocument(file.native())) return false;
  if (isArchiveName(file.native())) return true;
  std::string head(kHead, '\0');
  std::ifstream(file, std::ios::binary).read(head.data(), kHead);
  return startsLikeArchive(head);
}

Strings exerciseFiles(const Exercise& exercise) {
  Strings paths = exercise.rubric.expectedFiles;
  for (const auto& [program, path] : exercise.rubric.programs) paths.push_back(path);
  for (const auto& [path, contents] : exercise.starter) paths.push_back(path);
  const bool lacksBuildFile = buildFileIn(exercise.starter, exercise).empty();
  if (!exercise.rubric.build.empty() && lacksBuildFile)
    paths.push_back(exercise.rubric.buildFile());
  return paths;
}

}  // namespace parlor

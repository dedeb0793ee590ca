// What the names of uploaded files say. Paths are relative, with "/"; "" is the top folder.
#pragma once

#include "tools/engine/base/files.h"
#include "tools/engine/base/text.h"

namespace parlor {

// Any name from an archive or a folder as a path that is safe to write below a folder: UTF-8,
// without "..", a root, backslashes or control characters, and not too long or deep. May be empty.
std::string safePath(std::string_view name);
bool leavesFolder(std::string_view name);  // It is absolute, or has "..".

std::string folderOf(std::string_view path);
std::string fileOf(std::string_view path);
std::string stemOf(std::string_view path);       // Of the file, without its last extension.
std::string extensionOf(std::string_view path);  // In lower case, with the dot.
std::string joinPath(std::string_view folder, std::string_view path);
bool isInside(std::string_view path, std::string_view folder);      // Or is that folder.
std::string below(std::string_view path, std::string_view folder);  // `path` must be inside.

// Whether `path` is a folder in `files`, or one of its folders is a file there.
bool clashes(const Files& files, const std::string& path);

// What a system, an editor or a build leaves behind: __MACOSX, .vs, nim.cpp~, nim.o.
bool isLitter(std::string_view name, bool isFolder);
bool isBackupFolder(std::string_view path);  // old/, "nim - Copy/src".

// "Nim.CPP.txt" gives "Nim.cpp". Other names than those of sources and headers stay as they are.
std::string withPlainExtension(std::string_view file);
bool isCode(std::string_view file);  // A source or header, under any such spelling.

// Without what is added to tell copies apart: "nim (1).cpp", "nim - Copy.cpp", "nim_old.cpp".
std::string withoutCopyMark(std::string_view file);
// The name, then the name with one mark fewer each time. Here a bare number or UUID is a mark too,
// though it may just as well be part of the name: "nim-1.cpp".
Strings unmarkedNames(std::string_view file);

// Equal for files that are meant to be the same: "Score_Card.CC" and "scorecard.cpp",
// "readme.txt" and "README.md".
std::string fileKey(std::string_view file);

// The first of the paths whose rank is highest. There must be one.
template <typename Rank>
std::string bestOf(const Strings& paths, Rank rank) {
  std::pair best(rank(paths[0]), paths[0]);
  for (const std::string& path : paths) {
    if (const auto merit = rank(path); merit > best.first) best = {merit, path};
  }
  return best.second;
}

// `"a", "b" and 3 more`, for messages.
std::string listNames(const Strings& names);

}  // namespace parlor

#include "tools/course/intake/paths.h"

#include <algorithm>
#include <initializer_list>

#include "tools/formats/encoding.h"

namespace parlor {
namespace {

constexpr size_t kLongestName = 240;  // Bytes; file systems take 255.
constexpr size_t kLongestPath = 1000;
constexpr size_t kDeepest = 32;

bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices) {
  return std::find(choices.begin(), choices.end(), text) != choices.end();
}

Strings partsOf(std::string_view name) { return split(replaceAll(name, "\\", "/"), '/'); }

bool isDrive(std::string_view part) { return part.size() == 2 && part[1] == ':'; }

std::string safePart(const std::string& part) {
  const std::string text = decodeText(part).text;
  std::string safe;
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view letter =
        rest.substr(0, std::max<size_t>(firstCharacter(rest).length, 1));
    const bool plain = !contains("\n\t/\\", letter) && printable(letter) == letter;
    safe += plain ? letter : "_";
    rest.remove_prefix(letter.size());
  }
  if (safe.size() <= kLongestName) return safe;
  // The start may say who, and the end says what.
  size_t from = kLongestName / 2;
  size_t to = safe.size() - kLongestName / 2;
  while ((safe[from] & 0xC0) == 0x80) --from;
  while ((safe[to] & 0xC0) == 0x80) ++to;
  return safe.erase(from, to - from);
}

bool isUuid(std::string_view text) {
  return text.size() == 36 && std::ranges::count(text, '-') == 4 &&
         text.find_first_not_of("0123456789abcdef-") == std::string_view::npos;
}

// The length of a lower-case stem without its last mark.
size_t unmarkedLength(std::string_view stem, bool numbersToo) {
  constexpr std::string_view kGaps = " -_.";
  const auto before = [&](size_t at) { return stem.substr(0, at).find_last_not_of(kGaps) + 1; };
  if (const size_t open = stem.rfind('('); open != std::string_view::npos && stem.ends_with(')')) {
    const std::string_view inside = stem.substr(open + 1, stem.size() - open - 2);
    if (isDigits(inside) || inside == "copy") return before(open);
  }
  if (numbersToo && stem.size() > 37 && isUuid(stem.substr(stem.size() - 36))) {
    return before(stem.size() - 36);
  }
  const size_t gap = stem.find_last_of(kGaps);
  if (gap == std::string_view::npos) return stem.size();
  const std::string_view word = stem.substr(gap + 1);
  const bool number = isDigits(word) && (numbersToo || stem.substr(0, gap).ends_with(" copy"));
  return number || isOneOf(word, {"copy", "old", "backup", "bak"}) ? before(gap) : stem.size();
}

Strings stripMarks(std::string_view file, bool numbersToo) {
  Strings names = {std::string(file)};
  constexpr std::string_view kPrefix = "copy of ";
  if (lowerCase(file).starts_with(kPrefix) && file.size() > kPrefix.size() &&
      file[kPrefix.size()] != '.') {
    names.emplace_back(file = file.substr(kPrefix.size()));
  }
  const std::string stem = lowerCase(stemOf(file));
  std::string_view rest = stem;
  for (size_t length = 0;
       (length = unmarkedLength(rest, numbersToo)) > 0 && length < rest.size();) {
    rest = rest.substr(0, length);
    names.push_back(cat(file.substr(0, length), file.substr(stem.size())));
  }
  return names;
}

}  // namespace

std::string safePath(std::string_view name) {
  Strings parts;
  for (const std::string& part : partsOf(name)) {
    const std::string safe = safePart(part);
    if (!isOneOf(safe, {"", ".", ".."}) && !(parts.empty() && isDrive(safe))) parts.push_back(safe);
  }
  if (parts.empty()) return "";
  std::string folder;
  for (size_t i = 0; i + 1 < std::min(parts.size(), kDeepest); ++i) {
    if (folder.size() + parts[i].size() + parts.back().size() >= kLongestPath) break;
    folder += parts[i] + '/';
  }
  return folder + parts.back();
}

bool leavesFolder(std::string_view name) {
  const Strings parts = partsOf(name);
  return contains(parts, "..") || (parts.size() > 1 && (parts[0].empty() || isDrive(parts[0])));
}

std::string folderOf(std::string_view path) {
  const size_t slash = path.rfind('/');
  return std::string(path.substr(0, slash == std::string_view::npos ? 0 : slash));
}

std::string fileOf(std::string_view path) { return std::string(path.substr(path.rfind('/') + 1)); }

std::string stemOf(std::string_view path) {
  const std::string file = fileOf(path);
  const size_t dot = file.rfind('.');
  return dot == 0 ? file : file.substr(0, dot);
}

std::string extensionOf(std::string_view path) {
  return lowerCase(fileOf(path).substr(stemOf(path).size()));
}

std::string joinPath(std::string_view folder, std::string_view path) {
  return cat(folder, folder.empty() || path.empty() ? "" : "/", path);
}

bool isInside(std::string_view path, std::string_view folder) {
  return folder.empty() ||
         (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

std::string below(std::string_view path, std::string_view folder) {
  return std::string(path.substr(std::min(path.size(), folder.empty() ? 0 : folder.size() + 1)));
}

bool clashes(const Files& files, const std::string& path) {
  for (std::string folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
    if (files.contains(folder)) return true;
  }
  const auto next = files.lower_bound(path + '/');
  return next != files.end() && isInside(next->first, path);
}

bool isLitter(std::string_view name, bool isFolder) {
  const std::string lower = lowerCase(name);
  const std::string extension = extensionOf(lower);
  if (lower.starts_with('.') || lower.starts_with("bazel-")) return true;
  if (isFolder) {
    return lower.starts_with("cmake-build-") ||
           isOneOf(extension, {".tlog", ".dsym", ".xcodeproj"}) ||
           isOneOf(lower, {"__macosx", "cmakefiles", "node_modules", "grades"});
  }
  return lower.starts_with("~$") || lower.ends_with('~') ||
         (lower.starts_with('#') && lower.ends_with('#')) || lower.ends_with(":zone.identifier") ||
         lower.starts_with("tempcoderunnerfile.") || isOneOf(lower, {"thumbs.db", "desktop.ini"}) ||
         isOneOf(extension, {".bak", ".orig", ".swp", ".save", ".tmp", ".o", ".obj", ".a", ".so",
                             ".dll", ".exe", ".gch", ".pch", ".pdb", ".ilk"});
}

bool isBackupFolder(std::string_view path) {
  return std::ranges::any_of(split(lowerCase(path), '/'), [](const std::string& part) {
    return isOneOf(part, {"old", "backup", "backups", "bak"}) || withoutCopyMark(part) != part;
  });
}

std::string withPlainExtension(std::string_view file) {
  std::string name(file);
  // "nim.cpp.txt", "nim.cpp (1).txt", and "nim.cpp.cpp" from hidden extensions.
  if (extensionOf(name) == ".txt") name = stemOf(unmarkedNames(name).back());
  if (extensionOf(stemOf(name)) == extensionOf(name)) name = stemOf(name);
  const std::string extension = trim(extensionOf(name));
  name = stemOf(name) + (isOneOf(extension, {".c++", ".cp"}) ? ".cpp" : extension);
  return isSource(name) || isHeader(name) ? name : std::string(file);
}

bool isCode(std::string_view file) {
  const std::string name = withPlainExtension(fileOf(file));
  return isSource(name) || isHeader(name);
}

std::string withoutCopyMark(std::string_view file) { return stripMarks(file, false).back(); }
Strings unmarkedNames(std::string_view file) { return stripMarks(file, true); }

std::string fileKey(std::string_view file) {
  std::string name = lowerCase(withPlainExtension(file));
  const std::string kind = isSource(name) ? "/source" : isHeader(name) ? "/header" : "";
  if (!kind.empty()) name = stemOf(name);
  while (kind.empty() && isOneOf(extensionOf(name), {".txt", ".md", ".markdown", ".bazel"})) {
    name = stemOf(name);
  }
  std::erase_if(name, [](char c) { return contains(" -_", {&c, 1}); });
  return name + kind;
}

std::string listNames(const Strings& names) {
  constexpr size_t kMost = 12;
  Strings shown;
  for (size_t i = 0; i < std::min(names.size(), kMost); ++i) shown.push_back(quote(names[i]));
  return join(shown, ", ") +
         (names.size() > kMost ? cat(" and ", names.size() - kMost, " more") : "");
}

}  // namespace parlor

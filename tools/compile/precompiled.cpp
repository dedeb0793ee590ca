#include "tools/compile/precompiled.h"

#include <fcntl.h>
#include <unistd.h>

#include <set>

#include "tools/model/submission.h"

namespace parlor {
namespace {

constexpr size_t kUsesToPayOff = 4;
constexpr long kMostHeaders = 12;  // Each takes up to 100 MB.
constexpr uintmax_t kSpaceToSpare = 2ULL << 30;

// The words of each line that is more than a comment, up to the first that is not a directive.
// That one, or anything hard to read, gives a last empty entry.
std::vector<Strings> openingDirectives(std::string_view text) {
  std::vector<Strings> directives;
  while (!text.empty()) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\n")));
    const size_t end =
        text.starts_with("/*") ? std::min(text.find("*/", 2), text.size()) + 2 : text.find('\n');
    const std::string_view piece = text.substr(0, end);
    text.remove_prefix(piece.size());
    const bool plain =
        piece.find_first_of("\\\r") == std::string_view::npos && !contains(piece, "??");
    if (plain && (piece.empty() || piece.starts_with("/*") || piece.starts_with("//"))) continue;
    const bool readable = plain && piece.starts_with('#') && !contains(piece, "/*");
    directives.push_back(readable ? splitWords(piece.substr(0, piece.find("//"))) : Strings());
    if (!readable) break;
  }
  return directives;
}

class IncludeWalk {
 public:
  explicit IncludeWalk(const Files& files) : files_(files) {}

  // Returns whether the file held nothing but includes, so that the walk may go on after it.
  bool enter(const std::string& name) {
    if (!files_.contains(name) || contains(name, "/") || !seen_.insert(name).second) return false;
    const std::vector<Strings> lines = openingDirectives(files_.at(name));
    for (size_t i = guardLength(lines); i < lines.size(); ++i) {
      if (lines[i].size() != 2 || lines[i][0] != "#include" || lines[i][1].size() < 3) return false;
      const std::string& spelled = lines[i][1];
      const std::string inner = spelled.substr(1, spelled.size() - 2);
      if (spelled == cat('"', inner, '"') && files_.contains(inner)) {
        if (!enter(inner)) return false;
      } else if ((spelled == cat('<', inner, '>') || spelled == "\"gtest/gtest.h\"") &&
                 !files_.contains(inner)) {
        if (const std::string line = cat("#include <", inner, ">\n"); !contains(includes, line))
          includes += line;
      } else {
        return false;
      }
    }
    return true;
  }

  std::string includes;

 private:
  // A guard that was seen before would skip the file, and one with a reserved name a library's.
  size_t guardLength(const std::vector<Strings>& lines) {
    if (!lines.empty() && lines[0] == Strings{"#pragma", "once"}) return 1;
    if (lines.size() < 2 || lines[0].size() != 2 || lines[0][0] != "#ifndef") return 0;
    const std::string& name = lines[0][1];
    const bool usual = !name.starts_with('_') && contains(name, "_H");
    return usual && lines[1] == Strings{"#define", name} && seen_.insert(name).second ? 2 : 0;
  }

  const Files& files_;
  std::set<std::string> seen_;
};

}  // namespace

std::string openingIncludes(const std::string& source, const Files& files) {
  IncludeWalk walk(files);
  walk.enter(source);
  return walk.includes;
}

fs::path precompiledHeader(const std::string& includes, const Strings& compiler,
                           const fs::path& folder, const Sandbox& sandbox, const Limits& limits) {
  const std::string key = hashText(join(compiler, " ") + includes);
  const fs::path header = folder / "made" / key / "opening.h";
  if (fs::exists(header)) return header;

  // Each use adds a byte. Just one suite sees the count reach the mark, and makes the header.
  fs::create_directories(folder / "made");
  const Descriptor uses(
      check(open((folder / key).c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600), "count uses"));
  uses.writeAll(".", "count uses");
  if (lseek(uses.get(), 0, SEEK_CUR) != kUsesToPayOff ||
      fs::space(folder).available < kSpaceToSpare ||
      std::distance(fs::directory_iterator(folder / "made"), {}) >= kMostHeaders) {
    return {};
  }
  // In a folder that has nothing of the student's.
  const TemporaryFolder work(sandbox.folder(), "header-");
  writeFile(work.path() / "opening.h", includes);
  Strings command = compiler;
  command.insert(command.end(), {"-x", "c++-header", "opening.h"});
  if (!run(sandbox.tool(command, work.path(), limits)).succeeded()) return {};
  for (const char* name : {"opening.h", "opening.h.gch", "."}) {
    check(chown((work.path() / name).c_str(), geteuid(), getegid()), "take over a header");
    fs::permissions(work.path() / name, fs::perms(0755));
  }
  fs::rename(work.path(), header.parent_path());
  return header;
}

}  // namespace parlor

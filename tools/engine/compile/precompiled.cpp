#include "tools/engine/compile/precompiled.h"

#include <fcntl.h>
#include <unistd.h>

#include <set>

#include "tools/engine/base/cache.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/compile/frameworks.h"

namespace parlor {
namespace {

constexpr long kMostHeaders = 12;  // Each takes up to 100 MB.
constexpr uintmax_t kSpaceToSpare = 2ULL << 30;

// The tokens of each directive before the first code. That code gives a last, empty entry.
std::vector<Strings> openingDirectives(std::string_view text) {
  std::vector<Strings> directives;
  if (contains(text, "?\?/")) return {{}};  // With trigraphs on, that would join two lines.
  for (const Token& token : tokensWithoutComments(text)) {
    if (token.directive != std::ssize(directives) || token.directive == 0)
      directives.emplace_back();
    if (token.directive == 0) break;
    directives.back().push_back(token.text);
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
      const Strings& line = lines[i];
      if (line.size() > 1 && line[1] == "line") continue;
      if (line.size() != 3 || line[1] != "include" || !follow(line[2])) return false;
    }
    return true;
  }

  std::string includes;

 private:
  // `spelled` is a header's name with its <> or "".
  bool follow(const std::string& spelled) {
    if (spelled.size() < 3) return false;
    const std::string name = spelled.substr(1, spelled.size() - 2);
    if (files_.contains(name)) return spelled[0] == '"' && enter(name);
    if (spelled[0] != '<' && frameworkOfHeader(name) == nullptr) return false;
    const std::string line = cat("#include <", name, ">\n");
    if (!contains(includes, line)) includes += line;
    return true;
  }

  // A guard that was seen before would skip the file, and one with a reserved name a library's.
  size_t guardLength(const std::vector<Strings>& lines) {
    if (!lines.empty() && lines[0] == Strings{"#", "pragma", "once"}) return 1;
    if (lines.size() < 2 || lines[0].size() != 3 || lines[0][1] != "ifndef") return 0;
    const std::string& name = lines[0][2];
    const bool usual = !name.starts_with('_') && contains(name, "_H");
    return usual && lines[1] == Strings{"#", "define", name} && seen_.insert(name).second ? 2 : 0;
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

fs::path PrecompiledHeaders::headerFor(const std::string& includes, const Files& library,
                                       const Strings& compiler) const {
  const std::string text =
      cat("// ", join(compiler, " "), shortName(asKey(library)), '\n', includes);
  const std::string key = shortName(text);
  const fs::path header = folder / "made" / key / "opening.h";
  if (fs::exists(header)) return readFile(header) == text ? header : fs::path();

  // Each use adds a byte. Just one suite sees the count reach the mark, and makes the header.
  fs::create_directories(folder / "made");
  const Descriptor uses(
      check(open((folder / key).c_str(), O_WRONLY | O_CREAT | O_APPEND, 0600), "count uses"));
  uses.writeAll(".", "count uses");
  if (lseek(uses.get(), 0, SEEK_CUR) != usesToPayOff ||
      fs::space(folder).available < kSpaceToSpare ||
      std::distance(fs::directory_iterator(folder / "made"), {}) >= kMostHeaders) {
    return {};
  }
  // In a folder that has nothing of the student's.
  const TemporaryFolder work(confinement.folder(), "header-");
  writeFile(work.path() / "opening.h", text);
  writeFolder(work.path() / kLibraryFolder, library);
  Strings command = compiler;
  command.insert(command.end(),
                 {"-isystem", std::string(kLibraryFolder), "-x", "c++-header", "opening.h"});
  Command tool = confinement.tool(command, work.path(), limits, toolchain.folders);
  append(*tool.environment, toolchain.environment);
  if (!run(tool).succeeded()) return {};
  for (const char* name : {"opening.h", "opening.h.gch", "."}) {
    check(chown((work.path() / name).c_str(), geteuid(), getegid()), "take over a header");
    fs::permissions(work.path() / name, fs::perms(0755));
  }
  fs::rename(work.path(), header.parent_path());
  return header;
}

}  // namespace parlor

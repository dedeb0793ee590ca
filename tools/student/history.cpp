#include "tools/student/history.h"

#include "tools/engine/inspect/verdict.h"
#include "tools/engine/process/process.h"

namespace parlor {
namespace {

// What git printed, or "" if it failed or is not installed.
std::string git(const fs::path& folder, Strings arguments, std::string_view input = "") {
  if (findProgram("git").empty()) return "";
  arguments.insert(arguments.begin(), "git");
  const Outcome outcome = run({.arguments = arguments, .folder = folder}, input);
  return outcome.succeeded() ? outcome.output : "";
}

// The last commit that changed Parlor itself, which students do not. "" in a handout.
std::string lastKitCommit(const Workspace& workspace) {
  if (!fs::exists(workspace.root / "solutions")) return "";
  return trim(
      git(workspace.root, {"log", "-1", "--format=%H", "--", "solutions", "tests", "tools"}));
}

// A copy of `commit` with another tree and parent. Its people, dates and message stay.
std::string recommit(const fs::path& clone, const std::string& commit, const std::string& tree,
                     const std::string& parent) {
  const std::string old = git(clone, {"cat-file", "commit", commit});
  const size_t message = old.find("\n\n");
  std::string text = cat("tree ", tree, '\n', parent.empty() ? "" : cat("parent ", parent, '\n'));
  for (const std::string& line : splitLines(old.substr(0, message))) {
    if (line.starts_with("author ") || line.starts_with("committer ")) text += line + '\n';
  }
  text += message == std::string::npos ? "\n" : old.substr(message + 1);
  return trim(git(clone, {"hash-object", "-t", "commit", "-w", "--stdin"}, text));
}

}  // namespace

std::string bundleHistory(const Workspace& workspace) {
  const fs::path folder = workspace.folder();
  const std::string kit = lastKitCommit(workspace);
  const Strings commits =
      splitLines(git(folder, {"rev-list", "--reverse", "--topo-order", "--no-merges",
                              kit.empty() ? "HEAD" : kit + "..HEAD", "--", "."}));
  if (commits.empty()) {
    return fs::exists(folder / kHistoryBundle) ? readFile(folder / kHistoryBundle) : "";
  }
  const TemporaryFolder scratch;
  const fs::path& clone = scratch.path();
  const std::string top = trim(git(folder, {"rev-parse", "--show-toplevel"}));
  const std::string prefix = trim(git(folder, {"rev-parse", "--show-prefix"}));
  git(clone, {"clone", "--quiet", "--bare", "--shared", top, "."});
  std::string last;
  for (const std::string& commit : commits) {
    const std::string tree = trim(git(clone, {"rev-parse", cat(commit, ':', prefix)}));
    if (!tree.empty()) last = recommit(clone, commit, tree, last);
  }
  git(clone, {"update-ref", "refs/heads/main", last});
  git(clone, {"symbolic-ref", "HEAD", "refs/heads/main"});
  return git(clone, {"bundle", "create", "-", "HEAD", "refs/heads/main"});
}

bool isHistoryGraded(const Rubric& rubric) {
  for (const Task& task : rubric.tasks) {
    for (const auto& [check, threshold] : task.source) {
      if (check == kHistoryCheck) return true;
    }
  }
  return false;
}

Files starterFromGit(const Workspace& workspace) {
  const std::string kit = lastKitCommit(workspace);
  if (kit.empty()) return {};
  const fs::path starter =
      workspace.root / "starter" / workspace.package.substr(workspace.package.find('/') + 1);
  const std::string archive = git(starter, {"archive", "--format=tar", kit});
  const TemporaryFolder scratch;
  run({.arguments = {"tar", "-xf", "-"}, .folder = scratch.path()}, archive);
  return readFolder(scratch.path());
}

}  // namespace parlor

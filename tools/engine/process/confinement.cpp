#include "tools/engine/process/confinement.h"

#include <csignal>

namespace parlor {

Command Confinement::tool(Strings arguments, const fs::path& folder, const Limits& limits,
                          const Paths& readable) const {
  if (!contains(arguments.at(0), "/")) arguments[0] = findTool(arguments[0]);
  Command command = {
      .arguments = std::move(arguments),
      .folder = folder,
      .environment = Strings{cat("PATH=", kSystemPath), "LC_ALL=C", "HOME=.", "TMPDIR=.",
                             "PWD=/proc/self/cwd", "SOURCE_DATE_EPOCH=1000000000"},
      .limits = limits};
  confine(command, Profile::kTool, readable);
  return command;
}

fs::path findTool(const std::string& name) {
  for (const std::string& folder : split(kSystemPath, ':')) {
    if (fs::exists(fs::path(folder) / name)) return fs::path(folder) / name;
  }
  throw UsageError(cat(name, " is not installed. On Debian: apt-get install ", name));
}

void blameMachineIfAtFault(const Outcome& outcome, const fs::path& folder) {
  if (outcome.succeeded()) return;
  constexpr uintmax_t kLeastSpace = 32 << 20;
  if (outcome.kind != Outcome::Kind::kDisk && fs::space(folder).available < kLeastSpace) {
    throw std::runtime_error(
        cat("the disk that holds ", fs::temp_directory_path().string(), " is full"));
  }
  if ((outcome.kind == Outcome::Kind::kCrashed && outcome.status == SIGKILL) ||
      contains(outcome.errors, ": fatal error: Killed signal terminated program")) {
    throw std::runtime_error("a process was killed from outside; is the machine short of memory?");
  }
}

}  // namespace parlor

#include "tools/engine/process/confinement.h"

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

bool hasTool(const std::string& name) { return !findProgram(name, kSystemPath).empty(); }

fs::path findTool(const std::string& name) {
  if (hasTool(name)) return findProgram(name, kSystemPath);
  throw UsageError(
      cat(name, " is not installed. On Debian or Ubuntu, type:\n  sudo apt-get install ", name));
}

}  // namespace parlor

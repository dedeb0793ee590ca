// What all that touches a student's files is started through. On the student's own machine it
// confines nothing; the grader's Sandbox overrides confine().
#pragma once

#include <vector>

#include "tools/engine/process/process.h"

namespace parlor {

enum class Profile {
  kProgram,  // A student's: it may start threads, but no process.
  kFamily,   // A student's that may also fork, run the system's programs and signal its children.
  kTool,     // A compiler or git: it may fork, but not leave its process group.
};

using Paths = std::vector<fs::path>;

class Confinement {
 public:
  // All of one student's work happens below `folder`.
  explicit Confinement(fs::path folder) : folder_(std::move(folder)) {}
  virtual ~Confinement() = default;

  // Changes `command` so that it can use only its own folder, its program, the system's libraries
  // (a tool also the system's programs and headers), and `readable`.
  virtual void confine(Command& /*command*/, Profile /*profile*/, const Paths& /*readable*/) const {
  }

  // Whether even a program that needs /proc, or the system's programs, sees no shared folder.
  virtual bool isAlwaysPrivate() const { return true; }

  // A confined command for one of the system's tools, with a fixed environment.
  Command tool(Strings arguments, const fs::path& folder, const Limits& limits,
               const Paths& readable = {}) const;

  const fs::path& folder() const { return folder_; }

 private:
  fs::path folder_;
};

// Where tools are looked for, whatever the user's PATH.
inline constexpr std::string_view kSystemPath = "/usr/local/bin:/usr/bin:/bin";

bool hasTool(const std::string& name);
fs::path findTool(const std::string& name);  // Throws UsageError if it is not installed.

}  // namespace parlor

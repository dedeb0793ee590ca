// A student's folder, and what the students' side knows of how it is graded.
#pragma once

#include "tools/engine/model/job.h"

namespace parlor {

struct Workspace {
  fs::path root;
  std::string package;  // "starter/nim"
  fs::path manifest;
  fs::path inspect;  // The style checks' program; empty where libclang is not installed.

  std::string step;  // Its name in a course, if it was reached through one.

  fs::path page() const { return root / "docs" / (package.substr(package.find('/') + 1) + ".md"); }
  fs::path folder() const { return root / package; }
  // For what is kept from one command to the next. It may be deleted.
  fs::path kept() const { return root / ".parlor/kept"; }

  // What to type for "check", "hint" or "submit". Only a handout has the short commands.
  std::string command(std::string_view name, std::string_view arguments = "") const;
};

// A student's files as they are now.
struct Work {
  Exercise exercise;
  Files reference;  // Only in a handout for practice.
  Files files;      // What is handed in.
  Files graded;     // What grading makes of that.
  Strings leftOut;  // The folder's other files, but for hidden ones.
  Strings remarks;  // On a file that is put back, is misplaced, or has lost its place to a twin.

  bool changed(const std::string& name) const;  // From the starter.
  bool isBegun() const;
};

// Throws UsageError if the manifest is damaged.
Work readWork(const Workspace& workspace);

// Writes those of the starter's files that the folder lacks.
void layOutStarter(const Workspace& workspace);

// Renames each file of the work to NAME.old, lays out the starter, and returns what to say.
std::string resetWork(const Workspace& workspace);

// A job that tries the work as grading does, with no sandbox. `scratch` must outlive it.
Job jobFor(const Workspace& workspace, const Work& work, const TemporaryFolder& scratch);

// Changes whenever a file of the student's work does.
std::string fingerprint(const Workspace& workspace);

}  // namespace parlor

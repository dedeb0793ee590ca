// A student's folder, and what the students' side knows of how it is graded.
#pragma once

#include "tools/base/files.h"
#include "tools/base/text.h"

namespace parlor {

// The part of the rubric that check and submit need, since they have no YAML parser.
struct Grading {
  Strings expected;     // The files to hand in.
  Strings programs;     // The files that have main.
  Strings untouched;    // The files that grading puts back.
  Strings extraCredit;  // The ids of such tasks.
  Strings c = {"-std=gnu17"};
  Strings cpp = {"-std=c++20"};
  Strings link = {"-lm"};
  bool operator==(const Grading&) const = default;
};

// Where a starter keeps it, and where a handout keeps a copy of the starter's code.
inline constexpr std::string_view kGradingFile = ".grading";
inline constexpr std::string_view kOriginalFolder = ".original";

std::string formatGrading(const Grading& grading);
Grading parseGrading(std::string_view text);  // Throws UsageError for an unknown format.

struct Workspace {
  fs::path root;
  std::string package;   // "starter/nim"
  std::string exercise;  // "nim"

  fs::path folder() const { return root / package; }
  std::string target(std::string_view name) const { return cat("//", package, ':', name); }
  std::string command(std::string_view name) const { return "tools/bazel run " + target(name); }
};

// Whether a file of this name is part of a student's work: code, BUILD or a document.
bool isWork(const std::string& name);

struct Work {
  Files files;
  Files original;    // The same of the untouched starter; empty if that is not known.
  Strings leftOut;   // The folder's other files, but for hidden ones and the starter's own.
  Strings warnings;  // About a .cpp file that has lost its place to a .c file.
  Grading grading;

  // The name under which this source or its twin in the other language is held, or "".
  std::string find(const std::string& name) const;
  bool changed(const std::string& name) const;
};

Work readWork(const Workspace& workspace);

// Changes whenever a file of the student's work does.
std::string fingerprint(const Workspace& workspace);

}  // namespace parlor

// How to call the inspect program and read its answer. The checks are in docs/source_checks.md.
//
//   inspect --entry=nim.cpp --starter=DIR --cpp-flag=-std=c++20 naming=25 -- nim.cpp board.cpp
//
// It answers in lines of tab-separated fields:
//
//   inspect  1                                            the version of the format
//   check    naming=25  0.5  2 of 4 names are unclear....  one for each check, in the order asked
//   finding  nim.cpp    12   Rename "p" to say...         any number after each check
//   end
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/base/text.h"

namespace parlor {

// The one check that inspect leaves to its caller: see history.h.
inline constexpr std::string_view kHistoryCheck = "history";

enum class Scalar { kNone, kInteger, kCharacter, kBool, kReal };

struct SourceCheck {
  std::string name;
  int threshold = 0;
  std::string subject;  // Of a rule: "forbid:goto" has the name "forbid" and no threshold.
  bool operator==(const SourceCheck&) const = default;
};

// Reads "naming=25". Throws UsageError for an unknown name or a threshold out of its range.
SourceCheck parseSourceCheck(std::string_view text);

struct Inspection {
  std::vector<SourceCheck> checks;
  std::string entry;    // The file that holds main.
  Strings files;        // Sources and all that they may include. Spare ones are ignored.
  Strings roots;        // Further files that count, whether or not the entry needs them.
  std::string starter;  // A folder with the untouched starter; may be empty.
  std::string cache;    // A folder in which to keep what each source holds; may be empty.
  Strings cFlags;
  Strings cppFlags;
  // Where the tests enter the code: the words that they use, and the files whose main they run.
  // With none, `forbid` counts all the code.
  Strings called;
  bool traces = false;  // The answer is that of traced.h, and no check is made.

  bool operator==(const Inspection&) const = default;
};

// The arguments that follow the program's name, and back again (throws UsageError).
Strings inspectArguments(const Inspection& inspection);
Inspection parseInspectArguments(const Strings& arguments);

struct SourceFinding {
  std::string file;
  size_t line = 0;
  std::string advice;
  auto operator<=>(const SourceFinding&) const = default;
};

struct Verdict {
  SourceCheck check;
  double fraction = 0;  // Of the check's points, 0 to 1.
  std::string summary;
  std::vector<SourceFinding> findings;
};

std::string formatVerdicts(const std::vector<Verdict>& verdicts);

// Throws std::runtime_error unless `output` is a whole answer.
std::vector<Verdict> parseVerdicts(std::string_view output);

}  // namespace parlor

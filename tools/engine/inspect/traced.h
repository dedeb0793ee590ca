// What `inspect --trace` answers: a student's code that reports what it does, and facts about it.
//
// The program appends lines to the file kTraceFile: "S SITE 0" before a statement, and "V SITE N"
// for each of the site's variables. After kTracedInFull lines it reports only statements that have
// not run before. The variable PARLOR_CHANGE switches on one change, and after PARLOR_STEPS
// statements the program ends with the status kTooManySteps.
#pragma once

#include <set>

#include "tools/engine/base/files.h"
#include "tools/engine/base/json.h"
#include "tools/engine/base/text.h"
#include "tools/engine/inspect/verdict.h"

namespace parlor {

inline constexpr const char* kTraceFile = ".trace";
inline constexpr std::string_view kPreludeStart =
    "#ifndef PARLOR_TRACING";  // Before any of the code.
inline constexpr size_t kTracedInFull = 400;
inline constexpr int kTooManySteps = 97;

struct Watched {
  std::string name;
  Scalar type = Scalar::kInteger;
};

// A statement.
struct Site {
  std::string file;
  int line = 0;
  std::string function;
  std::string code;
  bool isOwn = false;      // The starter has no such line.
  bool isControl = false;  // An if, a switch or a loop.
  bool isDeclaration = false;
  // The one that it assigns, reported after it; or those that decide an `if`, reported before it.
  std::vector<Watched> variables;
  std::vector<size_t> elseIfs;   // Of such an `if`.
  std::vector<size_t> outcomes;  // The statements that may come after its conditions.
};

// The first has the number 1.
struct CodeChange {
  size_t site = 0;
  std::string supposing;  // "had `<=` in place of `<`"
};

// It may be asked if its statement runs.
struct CodeFact {
  size_t site = 0;
  std::string text;
  std::string answer;
};

struct TracedCode {
  Files files;  // Those that the student wrote or changed. No line has moved.
  std::vector<Site> sites;
  std::vector<CodeChange> changes;
  std::vector<CodeFact> facts;
};

PARLOR_JSON(Watched, name, type)
PARLOR_JSON(Site, file, line, function, code, isOwn, isControl, isDeclaration, variables, elseIfs,
            outcomes)
PARLOR_JSON(CodeChange, site, supposing)
PARLOR_JSON(CodeFact, site, text, answer)
PARLOR_JSON(TracedCode, files, sites, changes, facts)

// "line 4", or "lines 4, 7 and 9".
inline std::string describeLines(const std::set<int>& lines) {
  Strings numbers;
  for (const int line : lines) numbers.push_back(cat(line));
  if (numbers.size() == 1) return "line " + numbers[0];
  return cat("lines ", join({numbers.begin(), numbers.end() - 1}, ", "), " and ", numbers.back());
}

}  // namespace parlor

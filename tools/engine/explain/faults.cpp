#include "tools/engine/explain/faults.h"

#include <algorithm>

#include "tools/engine/base/tokens.h"
#include "tools/engine/explain/advice.h"
#include "tools/engine/explain/explain.h"

namespace parlor {
namespace {

std::optional<Fault> faultOpenedBy(const std::string& line, bool printsOnly) {
  if (contains(line, "depends on uninitialised value") ||
      contains(line, "Use of uninitialised value"))
    return Fault::kUnset;
  if (printsOnly && contains(line, "write(buf) points to uninitialised")) return Fault::kUnset;
  if (contains(line, "are definitely lost")) return Fault::kLeak;
  if (contains(line, "Invalid read of size") || contains(line, "Invalid write of size"))
    return Fault::kStray;
  if (contains(line, "ThreadSanitizer: data race")) return Fault::kRace;
  return std::nullopt;
}

// valgrind ends a report with a line that has only its "==123==".
bool endsReport(const std::string& line) {
  return (line.starts_with("==") && trim(line).ends_with("==")) || contains(line, "SUMMARY:");
}

}  // namespace

std::vector<FoundFault> faultsIn(std::string_view log, const Files& sources, bool printsOnly) {
  std::vector<FoundFault> faults;
  Place* wanted = nullptr;  // The first line of the student's in the stack that is being read.
  for (const std::string& line : boundedLines(log)) {
    if (const std::optional<Fault> kind = faultOpenedBy(line, printsOnly)) {
      const bool isNew = std::ranges::count(faults, *kind, &FoundFault::kind) == 0;
      wanted = isNew ? &faults.emplace_back(FoundFault{*kind}).place : nullptr;
    } else if (wanted == nullptr || endsReport(line)) {
      wanted = nullptr;
    } else if (contains(line, "Uninitialised value was created") || contains(line, "  Previous ")) {
      wanted = &faults.back().origin;
    } else if (wanted->line == 0) {
      *wanted = placeIn(line, sources);
    }
  }
  return faults;
}

std::string unsetVariable(const FoundFault& fault, std::string_view warnings,
                          const Files& sources) {
  if (fault.place.line == 0) return "";
  const Tokens used = tokensWithoutComments(sourceLine(fault.place, sources));
  for (const std::string& line : boundedLines(warnings)) {
    const Strings parts = split(line, '\'');
    if (!contains(line, " warning: ") || !contains(line, "uninitialized") || parts.size() < 3)
      continue;
    const bool isOnTheLine = std::ranges::count(used, parts[1], &Token::text) > 0;
    if (isOnTheLine && placeIn(line, sources).file == fault.place.file) return parts[1];
  }
  return "";
}

std::string explainFault(const FoundFault& fault, const std::string& variable,
                         const Files& sources) {
  const bool isPlaced = fault.place.line > 0;
  const std::string place = showPlace(isPlaced ? fault.place : fault.origin, sources);
  const std::string other = cat("line ", fault.origin.line, " of ", fault.origin.file);
  const bool hasOther = isPlaced && fault.origin.line > 0;
  if (fault.kind == Fault::kLeak) {
    return place + wrap(cat("Memory leak: ",
                            isPlaced ? "the memory that is allocated here"
                                     : "memory that the test gave to your code",
                            inLanguageOf(fault.place.file, sources,
                                         " is never given back. {{Each new needs a delete. }}Each "
                                         "malloc needs a free.")));
  }
  if (fault.kind == Fault::kStray) {
    return place +
           wrap(inLanguageOf(
               fault.place.file, sources,
               "This line uses memory that is not the program's. Look for an index that is too "
               "large (<= where you need <), or for a pointer that is used after {{delete or "
               "}}free."));
  }
  if (fault.kind == Fault::kRace) {
    return place + wrap(cat("Data race: two threads use the same memory", isPlaced ? " here" : "",
                            hasOther ? " and at " + other : "",
                            ", and one of them changes it. Lock the same mutex at every use."));
  }
  const std::string subject =
      variable.empty() ? "a variable or element" : excerpt(variable, 100) + ", a variable";
  return place +
         wrap(cat(isPlaced ? "This line depends on " : "The result depends on ", subject,
                  " that was never given a value",
                  hasOther && variable.empty()
                      ? cat(" (it is made in the function or line that starts at ", other, ')')
                      : "",
                  ". On your computer it may start at 0 by luck, but it can hold any value. Give "
                  "it a value before you use it."));
}

}  // namespace parlor

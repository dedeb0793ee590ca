// The checks on a parsed program. docs/source_checks.md gives their rules.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "tools/engine/inspect/program.h"
#include "tools/engine/inspect/verdict.h"

namespace parlor {

// A verdict for each check, in order. Throws UsageError for `history`.
std::vector<Verdict> judge(const ParsedProgram& program, const std::vector<SourceCheck>& checks);

// The rest is for the checks themselves, which leave Verdict::check for judge() to fill in.

Verdict checkFormatting(const ParsedProgram& program, int percentAllowed);
Verdict checkFunctionLength(const ParsedProgram& program, int mostStatements);
Verdict checkHeader(const ParsedProgram& program, int wordsNeeded);
Verdict checkComments(const ParsedProgram& program, int linesPerHundred);
Verdict checkFunctionComments(const ParsedProgram& program, int percentAllowed);
Verdict checkNaming(const ParsedProgram& program, int percentAllowed);
Verdict checkMagicNumbers(const ParsedProgram& program, int percentAllowed);
Verdict checkForbidden(const ParsedProgram& program, const std::string& subject);
Verdict checkFunctionRule(const ParsedProgram& program, const SourceCheck& rule);
Verdict checkLanguageTool(const ParsedProgram& program, const SourceCheck& check);

// The files that the student wrote or changed; at least one.
std::vector<const SourceFile*> studentFiles(const ParsedProgram& program);

// Counts the things that a check looked at, and those at fault.
struct Tally {
  size_t total = 0;
  size_t faults = 0;
  std::set<SourceFinding> findings;

  void fault(const SourceFile& file, size_t offset, std::string advice);

  // Full marks up to `percentAllowed`, then sliding. `label` is like "Names that say nothing".
  Verdict verdict(std::string_view label, int percentAllowed) const;
};

}  // namespace parlor

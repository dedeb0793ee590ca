#include "tools/engine/inspect/checks.h"

#include <algorithm>
#include <map>

#include "tools/engine/base/system.h"

namespace parlor {
namespace {

constexpr size_t kMostFindings = 20;
constexpr double kSlidePercent = 50;

const std::map<std::string, Verdict (*)(const ParsedProgram&, int)> kStyleChecks = {
    {"comments", checkComments},
    {"formatting", checkFormatting},
    {"function_comments", checkFunctionComments},
    {"function_length", checkFunctionLength},
    {"header", checkHeader},
    {"magic_numbers", checkMagicNumbers},
    {"naming", checkNaming},
};

Verdict judgeOne(const ParsedProgram& program, const SourceCheck& check) {
  if (check.name == kHistoryCheck)
    throw UsageError("inspect reads code, and cannot check history.");
  if (!check.subject.empty()) {
    return check.name == "forbid" ? checkForbidden(program, check.subject)
                                  : checkFunctionRule(program, check);
  }
  const auto style = kStyleChecks.find(check.name);
  if (style == kStyleChecks.end()) return checkLanguageTool(program, check);
  for (const SourceFile* file : studentFiles(program)) {
    for (const Node* statement : file->statements(file->root)) {
      if (statement->kind != CXCursor_ReturnStmt) return style->second(program, check.threshold);
    }
  }
  return {.summary = "There is no code to check yet."};
}

}  // namespace

std::vector<Verdict> judge(const ParsedProgram& program, const std::vector<SourceCheck>& checks) {
  std::vector<Verdict> verdicts;
  for (const SourceCheck& check : checks) {
    Verdict verdict = judgeOne(program, check);
    verdict.check = check;
    if (verdict.findings.size() > kMostFindings) verdict.findings.resize(kMostFindings);
    if (program.hasErrors && verdict.fraction < 1) {
      verdict.summary += " Parts of the code could not be read. Fix the compile errors first.";
    }
    verdicts.push_back(std::move(verdict));
  }
  return verdicts;
}

std::vector<const SourceFile*> studentFiles(const ParsedProgram& program) {
  std::vector<const SourceFile*> files;
  for (const SourceFile& file : program.files) {
    if (!file.isGiven) files.push_back(&file);
  }
  return files;
}

void Tally::fault(const SourceFile& file, size_t offset, std::string advice) {
  ++faults;
  findings.insert({file.name, file.lineOf(offset), std::move(advice)});
}

Verdict Tally::verdict(std::string_view label, int percentAllowed) const {
  const double percent = faults == 0 ? 0 : 100.0 * faults / total;
  const double slide = std::min(kSlidePercent, 100.0 - percentAllowed);
  const std::string bar = percentAllowed == 0 ? "none" : cat("up to ", percentAllowed, '%');
  return {.fraction = std::clamp(1 - (percent - percentAllowed) / slide, 0.0, 1.0),
          .summary =
              cat(label, ": ", faults, " of ", total, ". For full points, ", bar, " are allowed."),
          .findings = {findings.begin(), findings.end()}};
}

}  // namespace parlor

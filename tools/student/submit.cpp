#include <algorithm>

#include "tools/engine/compile/program.h"
#include "tools/engine/explain/explain.h"
#include "tools/engine/model/submission.h"
#include "tools/engine/process/process.h"
#include "tools/engine/process/progress.h"
#include "tools/student/commands.h"
#include "tools/student/history.h"
#include "tools/student/screen.h"

namespace parlor {
namespace {

constexpr size_t kHeaderLines = 20;

Strings topLines(const std::string& text) {
  Strings lines = splitLines(withoutByteOrderMark(text));
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
  lines.resize(std::min(lines.size(), kHeaderLines));
  return lines;
}

// The answer to a "Name:" or "Author:" near the top, on its line or the next; nothing if unasked.
std::optional<std::string> nameIn(const std::string& text) {
  const Strings lines = topLines(text);
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string lower = lowerCase(lines[i]);
    const std::string label =
        lower.substr(std::min(lower.find_first_not_of("/*#- \t"), lower.size()));
    if (contains(lower, "<your name") || contains(lower, "[your name")) return "";
    if (!label.starts_with("name:") && !label.starts_with("author:")) continue;
    std::string answer = trim(replaceAll(lines[i].substr(lines[i].find(':') + 1), "*", ""));
    if (answer.empty() && i + 1 < lines.size() &&
        lines[i + 1].find_first_of(":/#;") == std::string::npos) {
      answer = trim(lines[i + 1]);
    }
    const bool placeholder = answer.find_first_of("<[") == 0 || contains(answer, "TODO") ||
                             contains(lowerCase(answer), "your name");
    return placeholder ? "" : answer;
  }
  return std::nullopt;
}

// Where the starter has a README that asks for a name, changed code should carry that name too.
Strings unsignedFiles(const Work& work) {
  if (!work.files.contains("README.md") || !work.exercise.starter.contains("README.md")) return {};
  const Strings author = splitWords(lowerCase(nameIn(work.files.at("README.md")).value_or("")));
  Strings names;
  for (const auto& [name, text] : work.files) {
    if (author.empty() || !(isSource(name) || isHeader(name)) || !work.changed(name)) continue;
    if (!contains(lowerCase(join(topLines(text), " ")), author.front())) names.push_back(name);
  }
  return names;
}

void pack(const Files& files, const fs::path& archive) {
  const TemporaryFolder scratch;
  writeFolder(scratch.path(), files);
  Strings arguments = {"tar", "-czf", archive, "--"};
  for (const auto& [name, contents] : files) arguments.push_back(name);
  const Outcome outcome = run({.arguments = arguments, .folder = scratch.path()});
  if (!outcome.succeeded()) throw std::runtime_error("tar failed: " + outcome.errors);
}

// What goes wrong in building the rubric's programs, in plain words; or "".
std::string buildFailure(const Workspace& workspace, const Work& work) {
  const TemporaryFolder scratch;
  const Job job = jobFor(workspace, work, scratch);
  const Confinement none(scratch.path());
  Compiler compiler(job.exercise, job.toolchain, none, job.caches);
  for (const auto& [program, entry] : work.exercise.rubric.programs) {
    const BuildRequest request = requestFor(work.exercise.rubric, work.graded, entry);
    if (request.entry.empty()) return cat("There is no ", entry, '.');
    const BuildResult build = buildProgram(compiler, request);
    if (!build.limit.empty()) return build.limit;
    if (build.program.empty()) return explainBuildErrors(build.errors, work.graded);
  }
  return "";
}

}  // namespace

Strings findOmissions(const Work& work) {
  Strings warnings = work.remarks;
  for (const std::string& name : work.exercise.rubric.expectedFiles) {
    if (findSource(work.files, name).empty()) warnings.push_back(cat(name, " is missing."));
  }
  for (const auto& [name, text] : work.files) {
    if (nameIn(text) == "") warnings.push_back(cat("Your name is missing from ", name, '.'));
  }
  if (const Strings names = unsignedFiles(work); !names.empty()) {
    warnings.push_back(cat("Your name is missing from the top of ", join(names, ", "), '.'));
  }
  if (!work.isBegun())
    warnings.emplace_back("You have not changed the starter. Did you save your work?");
  return warnings;
}

std::string submit(const Workspace& workspace) {
  const Progress progress("Packing and building " + workspace.package);
  const Work work = readWork(workspace);
  if (work.files.empty()) throw UsageError(cat(workspace.package, " has nothing to hand in."));
  Strings warnings = findOmissions(work);
  Files files = work.files;
  if (const std::string bundle = bundleHistory(workspace); !bundle.empty()) {
    files[std::string(kHistoryBundle)] = bundle;
  } else if (isHistoryGraded(work.exercise.rubric)) {
    warnings.emplace_back("You have no git commits of this work. Your commits earn points.");
  }
  const fs::path archive = workspace.root / (work.exercise.rubric.name + "-submission.tar.gz");
  pack(files, archive);

  const std::string failure = buildFailure(workspace, work);
  Strings names;
  for (const auto& [name, contents] : files) names.push_back(name);
  std::string text = cat("Packed ", counted(files.size(), "file"), ":\n",
                         wrap(printable(join(names, " ")), 2), '\n');
  if (!work.leftOut.empty()) {
    text += cat("Not packed, because they are not code, documents or files that your code uses:\n",
                wrap(excerpt(join(work.leftOut, " "), 500), 2), '\n');
  }
  text += failure.empty() ? "It builds with the grader's flags.\n"
                          : cat('\n', formatWarning("It does not build with the grader's flags."),
                                indent(withClickablePaths(workspace, work, failure), 2), "\n\n");
  for (const std::string& warning : warnings) text += formatWarning(warning);
  return cat(text, "\nArchive:   ", paint(Colour::kBold, archive.string()), "\nChecksum:  ",
             splitWords(run({.arguments = {"sha256sum"}}, readFile(archive)).output).at(0),
             " (sha256sum)", "\nNothing has been sent. Upload this file as your course asks.\n");
}

}  // namespace parlor

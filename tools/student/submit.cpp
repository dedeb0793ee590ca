#include "tools/student/submit.h"

#include <algorithm>

#include "tools/base/encoding.h"
#include "tools/explain/explain.h"
#include "tools/process/process.h"
#include "tools/student/history.h"
#include "tools/student/screen.h"

namespace parlor {
namespace {

constexpr size_t kHeaderLines = 20;

Strings topLines(const std::string& text) {
  Strings lines = splitLines(decodeText(text).text);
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
  if (!work.files.contains("README.md") || !work.original.contains("README.md")) return {};
  const Strings author = splitWords(lowerCase(nameIn(work.files.at("README.md")).value_or("")));
  Strings names;
  for (const auto& [name, text] : work.files) {
    if (author.empty() || !(isSource(name) || isHeader(name)) || !work.changed(name)) continue;
    if (!contains(lowerCase(join(topLines(text), " ")), author.front())) names.push_back(name);
  }
  return names;
}

Outcome runIn(const fs::path& folder, const std::vector<Strings>& parts) {
  Strings arguments;
  for (const Strings& part : parts) append(arguments, part);
  return run({.arguments = arguments, .folder = folder});
}

void mustRun(const fs::path& folder, const Strings& arguments) {
  const Outcome outcome = runIn(folder, {arguments});
  if (!outcome.succeeded()) throw std::runtime_error(arguments[0] + " failed: " + outcome.errors);
}

std::string checksum(const fs::path& archive) {
  for (Strings tool : {Strings{"sha256sum"}, Strings{"shasum", "-a", "256"}, Strings{"cksum"}}) {
    if (findProgram(tool[0]).empty()) continue;
    const Strings words = splitWords(run({.arguments = tool}, readFile(archive)).output);
    if (!words.empty()) return cat(words[0], " (", join(tool, " "), ")");
  }
  return "none, since sha256sum is not installed";
}

void pack(const Files& files, const fs::path& archive) {
  const TemporaryFolder scratch;
  writeFolder(scratch.path(), files);
  Strings arguments = {"tar", "-czf", archive, "--"};
  for (const auto& [name, contents] : files) arguments.push_back(name);
  mustRun(scratch.path(), arguments);
}

bool historyIsGraded(const Workspace& workspace) {
  const fs::path hints = workspace.folder() / "hints.md";
  return fs::exists(hints) && contains(readFile(hints), " history=");
}

}  // namespace

Strings findOmissions(const Work& work) {
  Strings warnings = work.warnings;
  for (const std::string& name : work.grading.expected) {
    if (work.find(name).empty()) warnings.push_back(cat(name, " is missing."));
  }
  for (const std::string& name : work.grading.untouched) {
    if (!work.files.contains(name) || work.original.empty() || !work.changed(name)) continue;
    warnings.push_back(
        cat("Grading uses the starter's ", name, ", so your changes to it are lost."));
  }
  bool anyChanged = false;
  for (const auto& [name, text] : work.files) {
    if (nameIn(text) == "") warnings.push_back(cat("Your name is missing from ", name, '.'));
    anyChanged = anyChanged || (name != "BUILD" && work.changed(name));
  }
  if (const Strings names = unsignedFiles(work); !names.empty()) {
    warnings.push_back(cat("Your name is missing from the top of ", join(names, ", "), '.'));
  }
  if (!anyChanged) warnings.emplace_back("This is the untouched starter. Did you save your work?");
  return warnings;
}

void dropScaffolding(Work& work) {
  Strings tests;  // Each file that needs Parlor, and the subfolder that it is in.
  for (const auto& [name, text] : work.files) {
    if (!contains(text, "#include \"tools/dialogue/")) continue;
    tests.push_back(name);
    if (contains(name, "/")) tests.push_back(fs::path(name).parent_path());
  }
  std::erase_if(work.files, [&](const auto& file) {
    return contains(tests, file.first) ||
           contains(tests, fs::path(file.first).parent_path().string());
  });
}

std::string buildAsGraded(const fs::path& folder, const Work& work) {
  const Grading& grading = work.grading;
  Strings entries;
  for (const std::string& program : grading.programs) {
    entries.push_back(work.find(program));
    if (entries.back().empty()) return cat("There is no ", program, '.');
  }
  std::string errors;
  Strings objects;
  for (const auto& [name, text] : work.files) {
    if (!isSource(name)) continue;
    const Outcome outcome = runIn(folder, {{isCSource(name) ? "gcc" : "g++", "-g", "-I."},
                                           isCSource(name) ? grading.c : grading.cpp,
                                           {"-c", "./" + name, "-o", cat("./", name, ".o")}});
    if (outcome.succeeded() && !contains(entries, name)) objects.push_back(cat("./", name, ".o"));
    // Bazel may have fetched a GoogleTest that the compiler alone cannot find.
    if (outcome.succeeded() || contains(outcome.errors, "gtest/gtest.h: No such")) continue;
    errors += outcome.errors;
  }
  if (!errors.empty()) return explainBuildErrors(errors, work.files);
  runIn(folder, {{"ar", "rcs", "others.a"}, objects});
  for (const std::string& entry : entries) {
    const Outcome outcome =
        runIn(folder, {{"g++", cat("./", entry, ".o"), "others.a", "-o", cat("./", entry, ".out")},
                       grading.link});
    if (!outcome.succeeded()) return explainBuildErrors(outcome.errors, work.files);
  }
  return "";
}

std::string submit(const Workspace& workspace) {
  Work work = readWork(workspace);
  dropScaffolding(work);
  if (work.files.empty()) throw UsageError(cat(workspace.package, " holds nothing to hand in."));
  Strings warnings = findOmissions(work);
  Files files = work.files;
  if (const std::string bundle = bundleHistory(workspace); !bundle.empty()) {
    files[std::string(kHistoryBundle)] = bundle;
  } else if (historyIsGraded(workspace)) {
    warnings.emplace_back("You have no git commits of this work, and its history earns marks.");
  }
  const fs::path archive = workspace.root / (workspace.exercise + "-submission.tar.gz");
  pack(files, archive);

  const TemporaryFolder unpacked;
  mustRun(unpacked.path(), {"tar", "-xzf", archive});
  const std::string failure = buildAsGraded(unpacked.path(), work);
  Strings names;
  for (const auto& [name, contents] : files) names.push_back(name);
  std::string text = cat("Packed ", counted(files.size(), "file"), ":\n",
                         wrap(printable(join(names, " ")), 2), '\n');
  if (!work.leftOut.empty()) {
    text += cat("Left out, as neither code nor a document:\n",
                wrap(excerpt(join(work.leftOut, " "), 500), 2), '\n');
  }
  text += failure.empty() ? "It builds with the grader's flags.\n"
                          : cat('\n', formatWarning("It does not build with the grader's flags."),
                                indent(failure, 2), "\n\n");
  for (const std::string& warning : warnings) text += formatWarning(warning);
  return cat(text, "\nArchive:   ", paint(Colour::kBold, archive.string()),
             "\nChecksum:  ", checksum(archive),
             "\nNothing has been sent. Upload this file as your course asks.\n");
}

}  // namespace parlor

#include "tools/student/work.h"

#include <algorithm>
#include <array>

#include "tools/base/system.h"
#include "tools/student/history.h"

namespace parlor {
namespace {

constexpr std::array<std::pair<std::string_view, Strings Grading::*>, 7> kGradingKeys = {{
    {"expected", &Grading::expected},
    {"programs", &Grading::programs},
    {"protected", &Grading::untouched},
    {"extra_credit", &Grading::extraCredit},
    {"c", &Grading::c},
    {"cpp", &Grading::cpp},
    {"link", &Grading::link},
}};

// The files below a folder, in order, but for hidden ones.
Strings listFiles(const fs::path& folder) {
  Strings names;
  std::error_code gone;  // An editor may replace a file just now.
  for (fs::recursive_directory_iterator entry(folder, gone); entry != end(entry);
       entry.increment(gone)) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file(gone)) {
      names.push_back(entry->path().lexically_relative(folder));
    }
  }
  std::sort(names.begin(), names.end());
  return names;
}

// As in student.bzl, a twin takes the place of a .cpp file.
std::string twinOf(const std::string& name, const Files& files) {
  for (const char* extension : {".c", ".cc", ".cxx", ".cpp"}) {
    std::string twin = fs::path(name).replace_extension(extension);
    if (isSource(name) && files.contains(twin)) return twin;
  }
  return "";
}

void dropReplacedTwins(Work& work) {
  for (const auto& [name, text] : Files(work.files)) {
    const std::string twin = twinOf(name, work.files);
    if (!name.ends_with(".cpp") || twin == name) continue;
    if (work.changed(name)) {
      work.warnings.push_back(cat("Both ", name, " and ", twin, " hold work, but only ", twin,
                                  " is built and handed in. Delete the one that you do not want."));
    }
    work.files.erase(name);
  }
}

}  // namespace

std::string formatGrading(const Grading& grading) {
  std::string text = "# From the rubric, for check and submit. Editing it changes no grade.\n";
  text += "format\t1\n";
  for (const auto& [key, member] : kGradingKeys) {
    text += key;
    for (const std::string& value : grading.*member) text += '\t' + value;
    text += '\n';
  }
  return text;
}

Grading parseGrading(std::string_view text) {
  const Strings lines = splitLines(text);
  if (!contains(lines, "format\t1")) {
    throw UsageError(cat(kGradingFile, " is damaged. Copy it from a fresh handout."));
  }
  Grading grading;
  for (const std::string& line : lines) {
    const Strings fields = split(line, '\t');
    for (const auto& [key, member] : kGradingKeys) {
      if (fields[0] == key) grading.*member = {fields.begin() + 1, fields.end()};
    }
  }
  return grading;
}

bool isWork(const std::string& name) {
  const std::string lower = lowerCase(fs::path(name).filename().string());
  if (lower == "hints.md" || lower.ends_with('~')) return false;
  return isSource(name) || isHeader(name) || name == "BUILD" || lower.ends_with(".md") ||
         lower.starts_with("readme");
}

std::string Work::find(const std::string& name) const {
  return files.contains(name) ? name : twinOf(name, files);
}

bool Work::changed(const std::string& name) const {
  return !original.contains(name) || splitWords(original.at(name)) != splitWords(files.at(name));
}

Work readWork(const Workspace& workspace) {
  const fs::path folder = workspace.folder();
  Work work = {.original = readFolder(workspace.root / kOriginalFolder)};
  if (work.original.empty()) work.original = starterFromGit(workspace);
  if (fs::exists(folder / kGradingFile)) {
    work.grading = parseGrading(readFile(folder / kGradingFile));
  }
  for (const std::string& name : listFiles(folder)) {
    if (isWork(name) || contains(work.grading.expected, name)) {
      work.files[name] = readFile(folder / name);
    } else if (name != "hints.md" && name != kHistoryBundle) {
      work.leftOut.push_back(name);
    }
  }
  dropReplacedTwins(work);
  return work;
}

std::string fingerprint(const Workspace& workspace) {
  std::string print;
  for (const std::string& name : listFiles(workspace.folder())) {
    std::error_code gone;
    const auto time = fs::last_write_time(workspace.folder() / name, gone).time_since_epoch();
    if (isWork(name)) print += cat(name, ' ', static_cast<long long>(time.count()), '\n');
  }
  return print;
}

}  // namespace parlor

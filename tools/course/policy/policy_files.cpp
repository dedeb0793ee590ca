#include "tools/course/policy/policy_files.h"

#include <algorithm>
#include <set>

#include "tools/course/policy/policy.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

const Strings kSettingsEndings = {".yaml", ".yml"};
const Strings kSheetEndings = {".csv", ".tsv", ".txt", ".xlsx"};

// In the order of their names, and without notes and what editors leave behind.
std::set<fs::path> entriesOf(const fs::path& folder) {
  std::set<fs::path> entries;
  if (!fs::is_directory(folder)) return entries;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = lowerCase(entry.path().filename().string());
    const bool isLitter = name.starts_with('.') || name.starts_with('~') || name.ends_with('~') ||
                          name.ends_with(":zone.identifier");
    if (!isLitter && !name.ends_with(".md")) entries.insert(entry);
  }
  return entries;
}

bool isCalled(const fs::path& file, const std::string& stem, const Strings& endings) {
  return lowerCase(file.stem().string()) == stem &&
         contains(endings, lowerCase(file.extension().string()));
}

bool hasSheetEnding(const fs::path& file) {
  return contains(kSheetEndings, lowerCase(file.extension().string()));
}

bool isMarksFolder(const fs::path& path) {
  return fs::is_directory(path) && lowerCase(path.filename().string()) == "marks";
}

[[noreturn]] void refuseFile(const fs::path& file, const std::string& advice) {
  throw UsageError(cat(printable(file.string()), " is not read. ", advice));
}

// Takes the file called `stem` out of `entries`; or gives an empty path.
fs::path takeFile(std::set<fs::path>& entries, const std::string& stem, const Strings& endings) {
  std::vector<fs::path> found;
  std::vector<fs::path> near;
  for (const fs::path& entry : entries) {
    if (fs::is_directory(entry)) continue;
    const std::string first = split(lowerCase(entry.filename().string()), '.')[0];
    if (isCalled(entry, stem, endings)) {
      found.push_back(entry);
    } else if (first.starts_with(stem) || !didYouMean(first, {stem}).empty()) {
      near.push_back(entry);
    }
  }
  if (found.size() > 1) {
    throw UsageError(cat(found[0].parent_path().string(), " has both ",
                         found[0].filename().string(), " and ", found[1].filename().string(),
                         ". Keep one."));
  }
  if (found.empty() && !near.empty())
    refuseFile(near[0], cat("Save it as ", stem, endings[0], ", or move it out of the folder."));
  if (found.empty()) return {};
  entries.erase(found[0]);
  return found[0];
}

void refuseStraySheet(const fs::path& file, const fs::path& policyFolder) {
  if (!hasSheetEnding(file) || !isSheetOfMarks(file)) return;
  refuseFile(file, cat("It holds marks, so move it into ", shownPath(policyFolder / "marks"),
                       "/, or out of the way."));
}

}  // namespace

std::vector<fs::path> PolicyFiles::all() const {
  std::vector<fs::path> files = marks;
  files.insert(files.end(), {settings, roster, extensions, comments, worksheet});
  std::erase(files, fs::path());
  return files;
}

PolicyFiles findPolicyFiles(const fs::path& folder) {
  if (!fs::is_directory(folder))
    throw UsageError(folder.string() +
                     " is a file. Name the folder that holds the policy's files.");
  std::set<fs::path> entries = entriesOf(folder);
  PolicyFiles files = {.settings = takeFile(entries, "policy", kSettingsEndings),
                       .roster = takeFile(entries, "roster", kSheetEndings),
                       .extensions = takeFile(entries, "extensions", kSheetEndings),
                       .comments = takeFile(entries, "comments", kSheetEndings),
                       .worksheet = takeFile(entries, "worksheet", kSheetEndings)};
  if (const fs::path marks = takeFile(entries, "marks", kSheetEndings); !marks.empty())
    files.marks.push_back(marks);
  for (const fs::path& entry : entries) {
    if (!isMarksFolder(entry)) {
      refuseStraySheet(entry, folder);
      files.unused.push_back(quote(entry.filename().string()));
      continue;
    }
    for (const fs::path& sheet : entriesOf(entry)) {
      if (!hasSheetEnding(sheet))
        refuseFile(sheet, "Save it as a .csv file, or move it out of the folder.");
      files.marks.push_back(sheet);
    }
  }
  return files;
}

void refuseStrayPolicy(const fs::path& folder, const fs::path& policyFolder) {
  std::error_code absent;
  if (fs::equivalent(folder, policyFolder, absent)) return;
  for (const fs::path& entry : entriesOf(folder)) {
    const auto isSheet = [&](const char* stem) { return isCalled(entry, stem, kSheetEndings); };
    if (isCalled(entry, "policy", kSettingsEndings) || isSheet("roster") || isSheet("extensions") ||
        isSheet("marks") || isSheet("comments") ||
        (isMarksFolder(entry) && !entriesOf(entry).empty())) {
      refuseFile(entry, cat("Move it into ", shownPath(policyFolder), "/, or out of the way."));
    }
    // Its columns are the tasks, of which one may be called "task".
    if (entry.filename() != "grades.csv") refuseStraySheet(entry, policyFolder);
  }
}

}  // namespace parlor

#include "tools/student/work.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/model/submission.h"
#include "tools/student/history.h"

namespace parlor {
namespace {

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

bool isCodeOrDocument(const std::string& name) {
  const std::string lower = lowerCase(fs::path(name).filename().string());
  if (lower.ends_with('~') || contains(lower, ":")) return false;
  return isSource(name) || isHeader(name) || name == "BUILD" || lower.ends_with(".md") ||
         lower.starts_with("readme");
}

// Code and documents, the exercise's own files, and whatever the code names: list.tpp, words.txt.
Files workAmong(const Files& all, const Exercise& exercise) {
  Files work;
  for (const auto& [name, text] : all) {
    const bool isOwn =
        exercise.starter.contains(name) || contains(exercise.rubric.expectedFiles, name);
    if (isOwn || isCodeOrDocument(name)) work[name] = text;
    if (isSource(name) || isHeader(name)) work.merge(filesNamedBy(name, all));
  }
  return work;
}

// The names of sources and headers that a BUILD file has in quotes.
Strings filesListedIn(const std::string& build) {
  Strings names;
  for (const std::string& line : splitLines(build)) {
    const Strings parts = split(line.substr(0, line.find('#')), '"');
    for (size_t i = 1; i < parts.size(); i += 2) {
      const bool isName = parts[i].find_first_of("*:") == std::string::npos;
      if (isName && (isSource(parts[i]) || isHeader(parts[i]))) names.push_back(parts[i]);
    }
  }
  return names;
}

// Whether the student added this source, and the exercise has a program that is made from another.
bool isSpare(const Work& work, const std::string& name) {
  const Rubric& rubric = work.exercise.rubric;
  Strings known = rubric.expectedFiles;
  for (const auto& [program, entry] : rubric.programs) known.push_back(entry);
  const auto isIt = [&](const std::string& it) { return findSource(work.graded, it) == name; };
  return !rubric.programs.empty() && !work.exercise.starter.contains(name) &&
         std::ranges::none_of(known, isIt);
}

// Without a word on these, work that lies in the wrong place would seem to be lost.
Strings misplacedFiles(const Workspace& workspace, const Work& work) {
  Strings remarks;
  for (const fs::directory_entry& entry : fs::directory_iterator(workspace.root)) {
    const std::string name = entry.path().filename();
    if (isSource(name) || isHeader(name))
      remarks.push_back(cat(name, " is in the top folder, where it is not used. Move it into ",
                            workspace.package, '.'));
  }
  for (const auto& [name, text] : work.graded) {
    if (!isSource(name) || !definesMain(text) || !isSpare(work, name)) continue;
    remarks.push_back(cat(name, " has a main of its own, so it is no part of your program. Only ",
                          work.exercise.rubric.programs[0].second, " is played and graded."));
  }
  Strings missing;
  for (const std::string& name : work.exercise.rubric.expectedFiles) {
    if (!work.exercise.starter.contains(name) || !findSource(work.files, name).empty()) continue;
    missing.push_back(name);
    remarks.push_back(cat(workspace.package, " has no ", name, ", so the starter's is used."));
  }
  for (const std::string& name :
       filesListedIn(work.files.contains("BUILD") ? work.files.at("BUILD") : "")) {
    if (findSource(work.files, name).empty() && !contains(missing, name))
      remarks.push_back(
          cat("BUILD lists ", name, ", but ", workspace.package, " has no file of that name."));
  }
  return remarks;
}

Exercise readManifest(const Workspace& workspace) {
  std::optional<Exercise> exercise;
  if (fs::exists(workspace.manifest)) exercise = decodeExercise(readFile(workspace.manifest));
  if (!exercise) throw UsageError(cat(kManifestFile, " is damaged. Copy it from a fresh handout."));
  // In Parlor's own repository the manifest was made from the starter as the student has left it.
  if (Files starter = starterFromGit(workspace); !starter.empty()) {
    takeReferee(starter);
    exercise->starter = starter;
  }
  return *exercise;
}

}  // namespace

std::string Workspace::command(std::string_view name, std::string_view arguments) const {
  if (fs::is_regular_file(root / name)) return trim(cat("./", name, ' ', arguments));
  if (name == "hint") return command("check", cat("--hint ", arguments));
  return cat("tools/bazel run //", package, ':', name, arguments.empty() ? "" : " -- ", arguments);
}

bool Work::changed(const std::string& name) const {
  const Files& starter = exercise.starter;
  return !starter.contains(name) || splitWords(starter.at(name)) != splitWords(files.at(name));
}

Work readWork(const Workspace& workspace) {
  constexpr uintmax_t kLargestFile = 4 << 20;  // Grading takes none that is larger.
  Work work = {.exercise = readManifest(workspace)};
  Files all;
  for (const std::string& name : listFiles(workspace.folder())) {
    if (fs::file_size(workspace.folder() / name) > kLargestFile) {
      work.leftOut.push_back(name);
    } else if (name != kHistoryBundle) {
      all[name] = readFile(workspace.folder() / name);
    }
  }
  work.exercise.referee = takeReferee(all);
  work.files = workAmong(all, work.exercise);
  for (const auto& [name, text] : all) {
    if (!work.files.contains(name)) work.leftOut.push_back(name);
  }
  Submission submission = {work.files};
  work.graded = overlay(work.exercise, submission);
  work.remarks = submission.repairs;
  append(work.remarks, submission.review);
  append(work.remarks, misplacedFiles(workspace, work));
  // A twin that holds no work stays at home.
  for (const auto& [name, text] : all) {
    const bool lostItsPlace = work.files.contains(name) && !work.graded.contains(name);
    if (lostItsPlace && (trim(text).empty() || !work.changed(name))) work.files.erase(name);
  }
  return work;
}

Job jobFor(const Workspace& workspace, const Work& work, const TemporaryFolder& scratch) {
  return {.exercise = work.exercise,
          .submission = work.graded,
          .toolchain = findToolchain(work.exercise.rubric.compiler.use),
          .caches = {.objects = workspace.state() / "objects",
                     .isPrivate = true,
                     .headers = workspace.state() / "headers"},
          .scratch = scratch.path(),
          .isPreview = true};
}

std::string fingerprint(const Workspace& workspace) {
  std::string print;
  for (const std::string& name : listFiles(workspace.folder())) {
    std::error_code gone;
    const auto time = fs::last_write_time(workspace.folder() / name, gone).time_since_epoch();
    if (!name.ends_with('~')) print += cat(name, ' ', static_cast<long long>(time.count()), '\n');
  }
  return print;
}

}  // namespace parlor

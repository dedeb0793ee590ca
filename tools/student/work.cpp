#include "tools/student/work.h"

#include <algorithm>

#include "tools/engine/base/system.h"
#include "tools/engine/base/tokens.h"
#include "tools/engine/model/submission.h"
#include "tools/student/history.h"
#include "tools/student/misplaced.h"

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
    const bool isBuilds = !exercise.rubric.build.empty() && isPartOfBuild(name);
    if (isOwn || isBuilds || isCodeOrDocument(name)) work[name] = text;
    if (isSource(name) || isHeader(name)) work.merge(filesNamedBy(name, all));
  }
  return work;
}

Exercise readManifest(const Workspace& workspace) {
  std::optional<Exercise> exercise;
  if (fs::exists(workspace.manifest)) exercise = decodeManifest(readFile(workspace.manifest));
  if (!exercise) {
    throw UsageError(cat(shownPath(workspace.manifest),
                         " is damaged. Unzip the handout again, and copy your files into it."));
  }
  // In Parlor's own repository the manifest was made from the starter as the student has left it.
  if (Files starter = starterFromGit(workspace); !starter.empty()) exercise->starter = starter;
  return *exercise;
}

}  // namespace

std::string Workspace::command(std::string_view name, std::string_view arguments) const {
  if (fs::is_regular_file(root / name))
    return trim(cat("./", name, ' ', step, step.empty() ? "" : " ", arguments));
  if (package.empty())
    return cat("tools/bazel run //starter:", name, arguments.empty() ? "" : " -- ", arguments);
  return cat("tools/bazel run //", package, ':', name, arguments.empty() ? "" : " -- ", arguments);
}

bool Work::changed(const std::string& name) const {
  const Files& starter = exercise.starter;
  return !starter.contains(name) || splitWords(starter.at(name)) != splitWords(files.at(name));
}

bool Work::isBegun() const {
  return std::ranges::any_of(
      files, [&](const auto& it) { return it.first != "BUILD" && changed(it.first); });
}

void layOutStarter(const Workspace& workspace) {
  const Exercise exercise = readManifest(workspace);
  const auto layOut = [&](const std::string& name, const std::string& text) {
    const fs::path file = workspace.folder() / name;
    if (fs::exists(fs::symlink_status(file))) return;
    replaceFile(file, text);
    if (contains(exercise.executables, name))
      fs::permissions(file, fs::perms::owner_exec, fs::perm_options::add);
  };
  // BUILD comes last, since it marks the folder as laid out.
  for (const auto& [name, text] : exercise.starter) {
    if (name != "BUILD") layOut(name, text);
  }
  if (exercise.starter.contains("BUILD")) layOut("BUILD", exercise.starter.at("BUILD"));
}

std::string resetWork(const Workspace& workspace) {
  const Work work = readWork(workspace);
  const Files& starter = work.exercise.starter;
  std::string text;
  for (const auto& [name, contents] : work.files) {
    if (starter.contains(name) ? starter.at(name) == contents : name == "BUILD") continue;
    fs::path old = workspace.folder() / (name + ".old");
    for (int i = 2; fs::exists(old); ++i) old = workspace.folder() / cat(name, ".old", i);
    fs::rename(workspace.folder() / name, old);
    text += cat("Your old file is now ", shownPath(old), '\n');
  }
  layOutStarter(workspace);
  return cat(text, shownPath(workspace.folder()), " is back at the start.\n");
}

Work readWork(const Workspace& workspace) {
  constexpr uintmax_t kLargestFile = 4 << 20;  // Grading takes none that is larger.
  Work work = {.exercise = readManifest(workspace)};
  work.reference = std::exchange(work.exercise.reference, {});
  Files all;
  for (const std::string& name : listFiles(workspace.folder())) {
    if (fs::file_size(workspace.folder() / name) > kLargestFile) {
      work.leftOut.push_back(name);
    } else if (name != kHistoryBundle) {
      all[name] = readFile(workspace.folder() / name);
    }
  }
  takeReferee(all);  // The folder may have been copied from an earlier handout.
  work.files = workAmong(all, work.exercise);
  for (const auto& [name, text] : all) {
    if (!work.files.contains(name)) work.leftOut.push_back(name);
  }
  Submission submission = {work.files};
  work.graded = filesToGrade(work.exercise, submission);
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
          .caches = {.objects = workspace.kept() / "objects",
                     .isPrivate = true,
                     .headers = workspace.kept() / "headers"},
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

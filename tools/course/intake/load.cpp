#include <algorithm>

#include "tools/course/intake/intake.h"
#include "tools/course/intake/locate.h"
#include "tools/course/intake/paths.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

// Code and paperwork become UTF-8 with "\n". Data files stay as they are.
void tidyText(Gathered& gathered, const Exercise& exercise, const Catalog& catalog,
              Strings& doubts) {
  for (auto& [path, contents] : gathered.files) {
    if (!isCode(path) && !contains(Strings{"", ".txt", ".md", ".bazel"}, extensionOf(path)))
      continue;
    const auto given = exercise.starter.find(catalog.match(path));
    if (given != exercise.starter.end() && given->second == contents) continue;
    const DecodedText decoded = decodeText(contents);
    if (!decoded.isUnicode() && isCode(path)) {
      doubts.push_back(cat(quote(path), " is not in Unicode, and was taken to be in ",
                           decoded.encoding, ". If that is wrong, it may be what lost the marks."));
    }
    if (decoded.encoding != "UTF-8") {
      gathered.repairs.add(cat("We changed the text encoding from ", decoded.encoding, " to UTF-8"),
                           path);
    } else if (decoded.byteOrderMark) {
      gathered.repairs.add("We removed an invisible character from the start of the file", path);
    }
    contents = replaceAll(replaceAll(decoded.text, "\r\n", "\n"), "\r", "\n");
    contents.erase(contents.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
    if (contents != decoded.text)
      gathered.repairs.add("We changed the line endings to those of Linux", path);
  }
}

// The repository or bundle in the root, or else in the nearest folder above it.
Files takeHistory(Files& history, std::string folder) {
  const auto has = [&](std::string_view name) { return history.contains(joinPath(folder, name)); };
  while (!has(".git/HEAD") && !has(kBundle) && !folder.empty()) folder = folderOf(folder);
  Files taken;
  if (has(kBundle)) taken[std::string(kBundle)] = std::move(history.at(joinPath(folder, kBundle)));
  if (!has(".git/HEAD")) return taken;
  for (auto& [path, contents] : history) {
    if (!isInside(path, joinPath(folder, ".git"))) continue;
    const std::string name = below(path, folder);
    if (!clashes(taken, name)) taken[name] = std::move(contents);
  }
  // Git insists on this folder, which is empty when all references are packed.
  if (!clashes(taken, ".git/refs")) taken[".git/refs/.keep"];
  return taken;
}

bool holdsWork(const Files& files, const Exercise& exercise) {
  return std::ranges::any_of(files, [&](const auto& file) {
    return (isCode(file.first) || contains(exercise.rubric.expectedFiles, file.first)) &&
           !trim(file.second).empty();
  });
}

std::string whyNothing(const Submission& submission, bool bare, const Exercise& exercise) {
  if (bare) return "The upload is empty.";
  Strings names;
  for (const auto& [name, contents] : submission.files)
    names.push_back(name + (trim(contents).empty() ? " (empty)" : ""));
  return cat("The upload has no source code", names.empty() ? "" : ", only " + listNames(names),
             ". It should have ", listNames(exercise.rubric.expectedFiles), '.');
}

void load(const Upload& upload, const Exercise& exercise, Submission& submission) {
  Gathered gathered = gather(upload.parts, exercise);
  const bool bare = gathered.files.empty() && gathered.repairs.lines().empty();
  leaveOutHandout(gathered, exercise.rubric.name);
  for (const auto& [path, contents] : takeReferee(gathered.files)) {
    gathered.repairs.add("Not used (part of the handout)", path);
  }
  const Catalog catalog(exercise);
  tidyText(gathered, exercise, catalog, submission.doubts);
  const Location location = locate(gathered, exercise, submission.review);
  arrange(gathered.files, location, exercise, submission);
  append(submission.repairs, gathered.repairs.lines());
  constexpr size_t kMostProblems = 10;
  gathered.problems.resize(std::min(gathered.problems.size(), kMostProblems));
  if (!holdsWork(submission.files, exercise)) {
    throw std::runtime_error(gathered.problems.empty() ? whyNothing(submission, bare, exercise)
                                                       : join(gathered.problems, " "));
  }
  append(submission.repairs, gathered.problems);
  append(submission.review, gathered.problems);
  const auto isTelling = [&](const auto& file) { return catalog.isTelling(file.first); };
  if (std::ranges::none_of(submission.files, isTelling)) {
    submission.review.push_back(
        "None of the exercise's sources was handed in, so the starter's were graded.");
  }
  for (auto& [name, contents] : takeHistory(gathered.history, location.root)) {
    if (!clashes(submission.files, name)) submission.files[name] = std::move(contents);
  }
}

}  // namespace

Strings listUpload(const Upload& upload) {
  constexpr size_t kMostListed = 100;
  Strings lines;
  size_t bytes = 0;
  const auto add = [&](const Entry& entry) {
    if (entry.kind == Entry::Kind::kFolder) return;
    const bool isLink = entry.kind == Entry::Kind::kLink;
    lines.push_back(
        cat(excerpt(entry.name, 200), " (", isLink ? "a link" : counted(entry.size, "byte"), ')'));
    bytes += std::min(entry.size, kLargestUnpacked);
    if (lines.size() >= kMostListed || bytes > kLargestHistory) throw BadArchive("goes on");
  };
  for (const Upload::Part& part : upload.parts) {
    try {
      const fs::file_status status = fs::symlink_status(part.path);
      if (fs::is_regular_file(status))
        add({.name = part.path.filename(), .size = fs::file_size(part.path)});
      if (fs::is_symlink(status) || !(fs::is_directory(status) || isArchiveFile(part.path)))
        continue;
      visitPath(part.path, [](const std::string& folder) { return fileOf(folder) != ".git"; }, add);
    } catch (const std::runtime_error&) {
      lines.emplace_back("(The rest is not listed.)");
    }
  }
  return lines;
}

Submission loadSubmission(const Upload& upload, const Exercise& exercise) {
  Submission submission = upload.known;
  try {
    if (submission.unreadable.empty()) load(upload, exercise, submission);
  } catch (const std::system_error& error) {
    submission.files.clear();
    submission.trouble = printable(cat("The grader ", error.what(), '.'));
  } catch (const std::runtime_error& error) {
    submission.files.clear();
    submission.unreadable = printable(error.what());
  }
  return submission;
}

bool holdsOwnCode(const Upload& upload, const Exercise& exercise) {
  const Submission submission = loadSubmission(upload, exercise);
  const Catalog catalog(exercise);
  const auto isOwn = [&](const auto& file) {
    return catalog.isTelling(file.first) && catalog.isWork(file.first, file.second);
  };
  return !submission.trouble.empty() || std::ranges::any_of(submission.files, isOwn);
}

}  // namespace parlor

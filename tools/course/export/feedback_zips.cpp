// The feedback, packed as Moodle and Canvas take it back.
#include <algorithm>

#include "tools/course/export/export.h"
#include "tools/course/report/feedback.h"
#include "tools/course/report/total.h"
#include "tools/engine/base/system.h"
#include "tools/formats/archive.h"
#include "tools/formats/output.h"

namespace parlor {
namespace {

// Whether the feedback can go out. An open grade is listed elsewhere.
bool isReady(const Result& result, Remarks& remarks) {
  if (result.status == Status::kError)
    remarks.add("Left out, because the grader failed for them", displayName(result.who));
  return isFinal(result);
}

std::string writeZip(const fs::path& zip, const Files& files, const Remarks& remarks) {
  if (files.empty())
    return cat("No feedback is ready, so ", zip.string(), " was not written.\n", remarks.text());
  writeOutput(zip, packArchive(zip, files));
  return cat("Wrote the feedback of ", counted(files.size(), "upload"), " to ", zip.string(), ".\n",
             remarks.text());
}

// All that one member of a group may have and another not.
Strings personalParts(const Result& result) {
  Strings parts = stepsOfTotal(result);
  for (const TaskResult& task : result.tasks) parts.push_back(task.note);
  for (const Comment& comment : result.comments) parts.push_back(comment.text);
  return parts;
}

std::string groupOf(const Result& result) {
  if (result.group.empty())
    return result.copiedFrom.empty() ? result.who.student : result.copiedFrom;
  return cat("group ", result.group, ' ', result.submissionHash);
}

// Canvas shows it under the name of the student's own file, so it has to be that kind of file.
std::optional<std::string> asKindOfFile(const std::string& name, const Files& feedback) {
  const std::string lower = lowerCase(name);
  const std::string ending = fs::path(lower).extension();
  if (isSource(lower) || isHeader(lower) || contains(Strings{"", ".txt", ".md"}, ending))
    return feedback.at("feedback.txt");
  if (ending == ".zip" || ending == ".tgz" || lower.ends_with(".tar.gz"))
    return packArchive(lower, feedback);
  // Programs that open the other archives go by what is in them.
  if (ending == ".7z" || ending == ".rar") return packArchive("feedback.zip", feedback);
  if (contains(lower, ".tar")) return packArchive("feedback.tar.gz", feedback);
  return std::nullopt;
}

// Canvas goes by the first two numbers, but ignores a file whose last part starts with "link".
std::string nameForCanvas(const std::string& name) {
  const size_t last = name.rfind('_') + 1;
  if (!lowerCase(name.substr(last)).starts_with("link")) return name;
  return cat(name.substr(0, last), "feedback-", name.substr(last));
}

}  // namespace

std::string writeMoodleFeedback(const std::vector<Result>& results, const fs::path& out,
                                const fs::path& zip) {
  const auto hasId = [](const Result& it) {
    return it.who.system == System::kMoodle && parseInteger(it.who.student);
  };
  if (std::ranges::none_of(results, hasId))
    throw UsageError("No feedback has a Moodle id. Grade the zip of \"Download all submissions\".");
  Files pages;
  Remarks remarks;
  for (const Result& result : results) {
    const Identity& who = result.who;
    if (!isOfOwnUpload(result)) continue;
    if (!hasId(result)) {
      remarks.add("Left out: no Moodle id", displayName(who));
    } else if (isReady(result, remarks)) {
      // Moodle reads only the id, which it expects after the first underscore.
      pages[cat("Participant_", who.student, "_assignsubmission_file_/feedback.html")] =
          readFile(out / "students" / who.student / "feedback.html");
    }
  }
  return cat(kMoodleOrder, writeZip(zip, pages, remarks));
}

std::string writeCanvasFeedback(const Exercise& exercise, const std::vector<Result>& results,
                                const fs::path& out, const fs::path& zip) {
  if (std::ranges::all_of(results, [](const Result& it) { return it.who.uploadName.empty(); }))
    throw UsageError(
        "No result has a Canvas file name. Grade the zip of \"Download Submissions\" again.");
  std::map<std::string, std::set<Strings>> byGroup;
  for (const Result& result : results) byGroup[groupOf(result)].insert(personalParts(result));
  Files files;
  Remarks remarks;
  for (const Result& result : results) {
    if (!isOfOwnUpload(result) || !isReady(result, remarks)) continue;
    const fs::path folder = out / "students" / result.who.student;
    Files feedback = {{"feedback.html", readFile(folder / "feedback.html")},
                      {"feedback.txt", readFile(folder / "feedback.txt")}};
    if (byGroup[groupOf(result)].size() > 1) {  // Canvas gives each file to the whole group.
      const Feedback shared = groupFeedbackFor(exercise, result);
      feedback = {{"feedback.html", asHtml(shared)}, {"feedback.txt", asText(shared)}};
      remarks.add("Without scores or comments, since those differ within the group",
                  displayName(result.who));
    }
    const std::string& name = result.who.uploadName;
    const std::optional<std::string> contents = asKindOfFile(name, feedback);
    if (name.empty() || !contents) {
      remarks.add("Left out: they have no source, text or archive that Canvas could attach it to",
                  displayName(result.who));
    } else {
      files[nameForCanvas(name)] = *contents;
    }
  }
  return writeZip(zip, files, remarks);
}

}  // namespace parlor

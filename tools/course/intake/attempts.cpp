#include "tools/course/intake/attempts.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/records.h"

namespace parlor {
namespace {

using Attempts = std::map<std::string, std::vector<Labelled>>;

// One word before the name may be a login, unless several people have uploaded under it.
void nameAfterGroup(const std::string& group, const Attempts& attempts, Identity& who) {
  if (group.empty()) return;
  const auto isAnothers = [&](const auto& attempt) {
    return attempt.second[0].label.who.name != who.name;
  };
  if (contains(group, " ") || std::ranges::any_of(attempts, isAnothers)) {
    who.name = group;
    who.aliases.clear();
  } else {
    who.aliases.push_back(group);
  }
}

// Feedback that goes back under a file's name is shown as that kind of file.
int fitnessForFeedback(const Labelled& file) {
  const std::string& name = file.label.file;
  if (file.label.who.uploadName.empty()) return 0;
  if (isCode(name) || contains(Strings{".txt", ".md"}, extensionOf(name))) return 3;
  return isArchiveName(name) ? 2 : 1;
}

Upload uploadOfAttempt(const fs::path& folder, std::vector<Labelled>& files) {
  Upload upload = {.who = std::ranges::max_element(files, {}, fitnessForFeedback)->label.who};
  for (const Labelled& file : files) {
    upload.who.markedLate |= file.label.who.markedLate;
    if (file.label.receipt && upload.who.system == System::kBlackboard)
      readReceipt(folder / file.name, upload.who, files);
  }
  for (const auto& [label, name] : files) {
    if (!label.receipt) upload.parts.push_back({folder / name, label.file});
  }
  return upload;
}

struct Attempt {
  std::string name;
  Upload upload;
  bool hasCode = false;
};

// The files of an attempt, also where they lie in a folder that is the whole.
std::vector<Upload::Part> looseParts(const Upload& upload) {
  std::vector<Upload::Part> parts;
  for (const Upload::Part& part : upload.parts) {
    if (!part.name.empty()) {
      parts.push_back(part);
    } else if (fs::is_directory(fs::symlink_status(part.path))) {
      std::error_code closed;
      for (const fs::path& file : std::set<fs::path>(fs::directory_iterator(part.path, closed), {}))
        parts.push_back({file, file.filename()});
    }
  }
  return parts;
}

std::string keyOfPart(const Upload::Part& part) { return fileKey(unmarkedNames(part.name).back()); }

// A report that came in an attempt of its own belongs to the code. Of each name the newest counts.
void addPaperwork(const std::vector<Attempt>& newestFirst, const Attempt& graded, Upload& upload) {
  std::set<std::string> keys;
  Strings added;
  for (const Attempt& attempt : newestFirst) {
    if (attempt.hasCode && &attempt != &graded) continue;
    for (const Upload::Part& part : looseParts(attempt.upload)) {
      const bool isPaperwork = !isCode(part.name) && !isArchiveFile(part.path) &&
                               fs::is_regular_file(fs::symlink_status(part.path));
      if (!isPaperwork || !keys.insert(keyOfPart(part)).second || &attempt == &graded) continue;
      std::erase_if(upload.parts, [&](const auto& it) { return keyOfPart(it) == keyOfPart(part); });
      upload.parts.push_back(part);
      added.push_back(part.name);
    }
  }
  if (!added.empty())
    upload.known.repairs.push_back(
        cat("We added from your other uploads: ", listNames(added), '.'));
}

void reviewAttempts(const std::vector<Attempt>& newestFirst, const Attempt& graded,
                    Strings& review) {
  std::set<std::string> keys;
  for (const Upload::Part& part : looseParts(graded.upload)) keys.insert(keyOfPart(part));
  Strings dropped;
  Strings passedOver;
  bool ordered = true;
  for (const Attempt& attempt : newestFirst) {
    ordered &= !attempt.upload.who.submittedAt.empty();
    for (const Upload::Part& part : looseParts(attempt.upload)) {
      if (&attempt < &graded) {
        if (isCode(part.name) || isArchiveName(part.name)) passedOver.push_back(part.name);
      } else if (isCode(part.name) && keys.insert(keyOfPart(part)).second) {
        dropped.push_back(part.name);
      }
    }
  }
  if (newestFirst[0].upload.parts.empty() && &graded != newestFirst.data())
    review.emplace_back("The last attempt has no files, so an earlier one was graded.");
  if (!passedOver.empty()) {
    review.push_back(
        cat("An earlier attempt was graded, because no work on the exercise was "
            "found in the later ",
            listNames(passedOver), '.'));
  }
  if (!ordered)
    review.emplace_back(
        "The attempts' dates could not be read, so the one that was graded may not be the last.");
  if (!dropped.empty())
    review.push_back(
        cat("Only earlier attempts, which were not graded, have ", listNames(dropped), '.'));
}

// The last attempt that has code, or else the last that has files.
Upload lastAttempt(const fs::path& folder, Attempts& attempts, const Exercise& exercise) {
  std::vector<Attempt> newestFirst;
  for (auto& [name, files] : std::views::reverse(attempts)) {
    Attempt& attempt = newestFirst.emplace_back(Attempt{name, uploadOfAttempt(folder, files)});
    nameAfterGroup(files[0].label.group, attempts, attempt.upload.who);
  }
  if (newestFirst.size() == 1) return newestFirst[0].upload;

  const auto isLink = [](const Upload::Part& it) {
    const fs::file_status status = fs::symlink_status(it.path);
    return !fs::is_regular_file(status) && !fs::is_directory(status);
  };
  for (Attempt& attempt : newestFirst) {
    attempt.hasCode = std::ranges::none_of(attempt.upload.parts, isLink) &&
                      holdsOwnCode(attempt.upload, exercise);
  }
  const auto merit = [](const Attempt& it) {
    const bool hasSource = std::ranges::any_of(looseParts(it.upload), isCode, &Upload::Part::name);
    return std::tuple(it.hasCode, hasSource, !it.upload.parts.empty());
  };
  const Attempt& graded = *std::ranges::max_element(newestFirst, {}, merit);
  Upload upload = graded.upload;
  upload.known.repairs.push_back(cat("You uploaded ", attempts.size(),
                                     " times. We graded the upload of ", quote(graded.name), '.'));
  addPaperwork(newestFirst, graded, upload);
  reviewAttempts(newestFirst, graded, upload.known.review);
  return upload;
}

}  // namespace

Download takeUploads(System system, const fs::path& folder, std::vector<Listed>& listing,
                     const Exercise& exercise) {
  if (system == System::kGradescope) return {.uploads = takeGradescopeUploads(folder, listing)};
  // By name too, so that two who seem to share an id are not merged.
  std::map<std::pair<std::string, std::string>, Attempts> students;
  std::erase_if(listing, [&](const Listed& listed) {
    const std::optional<Label> label = readLabel(system, listed);
    if (!label) return false;
    const std::string name = traitsOf(system).groupsShareIds ? label->group : label->who.name;
    students[{label->who.student, name}][label->attempt].push_back({*label, listed.name});
    return true;
  });
  Download download;
  Strings ids;
  for (auto& [key, attempts] : students) {
    download.uploads.push_back(lastAttempt(folder, attempts, exercise));
    ids.push_back(key.first);
  }
  if (system == System::kBlackboard && !ids.empty()) dropAssignmentName(download.uploads, ids);
  if (system == System::kSakai) readSakaiFolders(download);
  return download;
}

}  // namespace parlor

#include "tools/course/intake/attempts.h"

#include <algorithm>
#include <set>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/gradescope.h"
#include "tools/course/intake/paths.h"
#include "tools/formats/encoding.h"

namespace parlor {
namespace {

constexpr size_t kNone = std::string::npos;

struct Labelled {
  Label label;
  std::string name;  // In the download.
};

using Attempts = std::map<std::string, std::vector<Labelled>>;

// A receipt starts "Name: Ada Example (ada)", and gives each file's own name on the line before
// its name in the download. The labels follow the site's language.
void readReceipt(const fs::path& receipt, Identity& who, std::vector<Labelled>& files) {
  if (!fs::is_regular_file(fs::symlink_status(receipt)) || fs::file_size(receipt) > kLargestFile)
    return;
  Strings values;
  for (const std::string& line : splitLines(decodeText(readFile(receipt)).text)) {
    if (contains(line, ":")) values.push_back(trim(line.substr(line.find(':') + 1)));
  }
  const size_t open = values.empty() ? kNone : values[0].rfind('(');
  if (open != kNone && values[0].ends_with(')')) {
    who.name = trim(values[0].substr(0, open));
    const std::string user = values[0].substr(open + 1, values[0].size() - open - 2);
    if (who.student.ends_with('_' + user)) who.student = user;
  }
  for (Labelled& file : files) {
    const auto line = std::find(values.rbegin(), values.rend(), file.name);
    if (values.rend() - line > 1) file.label.file = fileOf(safePath(line[1]));
  }
}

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

// The last attempt that has files.
Upload lastAttempt(const fs::path& folder, Attempts& attempts) {
  const auto hasFiles = [](const auto& attempt) {
    return std::any_of(attempt.second.begin(), attempt.second.end(),
                       [](const Labelled& it) { return !it.label.receipt; });
  };
  auto last = std::find_if(attempts.rbegin(), attempts.rend(), hasFiles);
  if (last == attempts.rend()) last = attempts.rbegin();
  Upload upload = {.who = last->second[0].label.who};
  for (const Labelled& file : last->second) {
    if (file.label.receipt) readReceipt(folder / file.name, upload.who, last->second);
  }
  nameAfterGroup(last->second[0].label.group, attempts, upload.who);
  std::set<std::string> keys;
  const auto keyOf = [](const Label& it) { return fileKey(unmarkedNames(it.file).back()); };
  for (const auto& [label, name] : last->second) {
    if (!label.receipt) upload.parts.push_back({folder / name, label.file});
    if (!label.who.uploadName.empty()) upload.who.uploadName = label.who.uploadName;
    keys.insert(keyOf(label));
  }
  if (attempts.size() == 1) return upload;

  upload.known.repairs.push_back(
      cat("Of ", attempts.size(), " attempts, that of ", quote(last->first), " was graded."));
  Strings& review = upload.known.review;
  if (last != attempts.rbegin())
    review.push_back("The last attempt has no files, so an earlier one was graded.");
  Strings dropped;
  bool ordered = true;
  for (const auto& [attempt, files] : attempts) {
    for (const auto& [label, name] : files) {
      ordered &= !label.who.submittedAt.empty();
      if (isCode(label.file) && keys.insert(keyOf(label)).second) dropped.push_back(label.file);
    }
  }
  if (!ordered)
    review.push_back(
        "The attempts' dates could not be read, so the one that was graded may not be the last.");
  if (!dropped.empty())
    review.push_back(
        cat("Only earlier attempts, which were not graded, have ", listNames(dropped), '.'));
  return upload;
}

// Where there was no receipt, the user name is what follows the assignment's name.
void dropAssignmentName(std::vector<Upload>& uploads, const Strings& prefixes) {
  std::string common = prefixes[0];
  for (size_t i = 0; i < uploads.size(); ++i) {
    std::string_view known = prefixes[i];
    if (uploads[i].who.student != known) known.remove_suffix(uploads[i].who.student.size());
    common.erase(std::mismatch(common.begin(), common.end(), known.begin(), known.end()).first,
                 common.end());
  }
  for (size_t i = 0; i < uploads.size(); ++i) {
    if (uploads[i].who.student == prefixes[i])
      uploads[i].who.student.erase(0, common.rfind('_') + 1);
  }
}

}  // namespace

std::vector<Upload> takeUploads(System system, const fs::path& folder,
                                std::vector<Listed>& listing) {
  if (system == System::kGradescope) return takeGradescopeUploads(folder, listing);
  // By name too, so that two who seem to share an id are not merged.
  std::map<std::pair<std::string, std::string>, Attempts> students;
  std::erase_if(listing, [&](const Listed& listed) {
    const std::optional<Label> label = readLabel(system, listed);
    if (!label) return false;
    const std::string name = traitsOf(system).groupsShareIds ? label->group : label->who.name;
    students[{label->who.student, name}][label->attempt].push_back({*label, listed.name});
    return true;
  });
  std::vector<Upload> uploads;
  Strings ids;
  for (auto& [key, attempts] : students) {
    uploads.push_back(lastAttempt(folder, attempts));
    ids.push_back(key.first);
  }
  if (system == System::kBlackboard && !uploads.empty()) dropAssignmentName(uploads, ids);
  return uploads;
}

}  // namespace parlor

// The records of Blackboard and Sakai.
#include "tools/course/intake/records.h"

#include <algorithm>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/paths.h"
#include "tools/formats/encoding.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

std::string recordText(const fs::path& file) {
  if (!fs::is_regular_file(fs::symlink_status(file)) || fs::file_size(file) > kLargestFile)
    return "";
  return decodeText(readFile(file)).text;
}

// With no classmate to compare with. A user name has no space, and an assignment's name mostly ends
// in its number.
void guessUserName(Upload& upload) {
  const Strings words = split(upload.who.student, '_');
  size_t first = 0;
  for (size_t i = 0; i + 1 < words.size(); ++i) {
    const bool isNumbered = i == 0 && !words[0].empty() && isDigit(words[0].back());
    if (isNumbered || contains(words[i], " ") || isDigits(words[i])) first = i + 1;
  }
  Strings readings;
  for (size_t i = std::max<size_t>(first, 1); i < words.size(); ++i)
    readings.push_back(join(Strings(words.begin() + i, words.end()), "_"));
  if (readings.empty()) return;
  upload.who.student = first > 0 ? readings.front() : readings.back();
  std::erase(readings, upload.who.student);
  if (readings.empty()) return;
  append(upload.who.aliases, readings);
  upload.known.review.push_back(
      cat("Without Blackboard's receipt, the user name could also be ", listNames(readings), '.'));
}

// Older releases write 20260309140731123, in UTC, and newer ones 2026-03-09T14:07:31.123Z.
std::string sakaiTime(const std::string& stamp) {
  if (!isDigits(stamp) || stamp.size() < 14) return plainTime(stamp);
  return plainTime(cat(stamp.substr(0, 8), 'T', stamp.substr(8, 6), 'Z'));
}

// Returns whether anything was handed in.
bool readSakaiFolder(Upload& upload) {
  if (upload.parts.size() != 1 || !upload.parts[0].name.empty()) return true;
  const fs::path folder = upload.parts[0].path;
  std::error_code closed;  // Loading it will say so.
  std::vector<fs::path> children(fs::directory_iterator(folder, closed), {});
  if (closed) return true;
  const auto isSakais = [](const fs::path& it) {
    return it.filename() == kSakaiAttachments || isSakaisOwn(it.filename());
  };
  if (std::ranges::none_of(children, isSakais)) return true;
  std::ranges::sort(children);
  upload.who.submittedAt = sakaiTime(trim(recordText(folder / "timestamp.txt")));
  upload.parts.clear();
  for (const fs::path& child : children) {
    const std::string name = child.filename();
    const bool isFolder = fs::is_directory(fs::symlink_status(child));
    if (contains(name, "_submissionText.") && !trim(recordText(child)).empty())
      upload.known.repairs.emplace_back("Not used: the text that you typed into Sakai.");
    if (isSakaisOwn(name) || isLitter(name, isFolder) || (isFolder && fs::is_empty(child, closed)))
      continue;
    upload.parts.push_back({child, isFolder && name == kSakaiAttachments ? "" : name});
  }
  return !upload.parts.empty() || fs::exists(folder / "timestamp.txt");
}

}  // namespace

// It starts "Name: Ada Example (ada)", and gives each file's own name on the line before its name
// in the download. The labels, and the punctuation, follow the site's language.
void readReceipt(const fs::path& receipt, Identity& who, std::vector<Labelled>& files) {
  Strings values;
  for (const std::string& line : splitLines(replaceAll(recordText(receipt), "：", ":"))) {
    if (contains(line, ":")) values.push_back(trim(line.substr(line.find(':') + 1)));
  }
  if (values.empty()) return;
  const std::string person = replaceAll(replaceAll(values[0], "（", "("), "）", ")");
  if (const size_t open = person.rfind('('); open != std::string::npos && person.ends_with(')')) {
    who.name = trim(person.substr(0, open));
    const std::string user = person.substr(open + 1, person.size() - open - 2);
    if (who.student.ends_with('_' + user)) who.student = user;
  }
  for (Labelled& file : files) {
    const auto line = std::find(values.rbegin(), values.rend(), file.name);
    if (values.rend() - line > 1) file.label.file = fileOf(safePath(line[1]));
  }
}

void dropAssignmentName(std::vector<Upload>& uploads, const Strings& prefixes) {
  if (uploads.size() == 1 && uploads[0].who.student == prefixes[0])
    return guessUserName(uploads[0]);
  std::string common = prefixes[0];
  for (size_t i = 0; i < uploads.size(); ++i) {
    std::string_view known = prefixes[i];
    if (uploads[i].who.student != known) known.remove_suffix(uploads[i].who.student.size());
    common.erase(std::ranges::mismatch(common, known).in1, common.end());
  }
  for (size_t i = 0; i < uploads.size(); ++i) {
    if (uploads[i].who.student == prefixes[i])
      uploads[i].who.student.erase(0, common.rfind('_') + 1);
  }
}

void readSakaiFolders(Download& download) {
  Strings absent;
  std::vector<Upload> uploads;
  for (Upload& upload : download.uploads) {
    if (readSakaiFolder(upload)) {
      uploads.push_back(std::move(upload));
    } else {
      absent.push_back(upload.who.student);
    }
  }
  download.uploads = std::move(uploads);
  if (!absent.empty())
    download.notes.push_back(cat("Sakai has no hand-in from ", listNames(absent), '.'));
}

}  // namespace parlor

#include "tools/intake/systems.h"

#include <algorithm>
#include <set>

#include "tools/base/encoding.h"
#include "tools/intake/gather.h"
#include "tools/intake/gradescope.h"
#include "tools/intake/paths.h"
#include "tools/table/moment.h"

namespace parlor {
namespace {

constexpr size_t kNone = std::string::npos;

std::string joinRange(const Strings& parts, size_t from, size_t to, std::string_view separator) {
  return join(Strings(parts.begin() + from, parts.begin() + to), separator);
}

// NAME[_LATE]_USER_ATTACHMENT_FILE, NAME[_LATE]_USER_text.html or [LATE_]anon_ID_ATTACHMENT_FILE.
std::optional<Label> canvasLabel(const Listed& listed) {
  const Strings parts = split(listed.name, '_');
  if (listed.folder || parts.size() < 3) return {};
  const size_t anon = parts[0] == "LATE" ? 1 : 0;
  const bool anonymous = parts[anon] == "anon";
  for (size_t id = anonymous ? anon + 1 : 1; id + 1 < parts.size(); ++id) {
    if (!anonymous && !isDigits(parts[id])) continue;
    const bool typed =
        id + 2 == parts.size() && (parts.back() == "text.html" || parts.back() == "link.html");
    if (!typed && (id + 2 >= parts.size() || !isDigits(parts[id + 1]))) continue;
    // "team_3_48213_9917742_nim.cpp": the 3 belongs to the name, since ids are not that short.
    const bool idFollows = id + 3 < parts.size()
                               ? isDigits(parts[id + 2]) && parts[id + 2].size() > 4
                               : parts.back() == "text.html" || parts.back() == "link.html";
    if (!anonymous && !typed && parts[id].size() < 3 && parts[id + 1].size() >= 3 && idFollows)
      continue;
    const bool late = anonymous ? anon == 1 : id > 1 && lowerCase(parts[id - 1]) == "late";
    return Label{.who = {.student = parts[id],
                         .name = anonymous ? "" : joinRange(parts, 0, id - late, "_"),
                         .markedLate = late},
                 .file = joinRange(parts, id + (typed ? 1 : 2), parts.size(), "_")};
  }
  return {};
}

// NAME[_ID]_assignsubmission_PLUGIN[_[FILE]].
std::optional<Label> moodleLabel(const Listed& listed) {
  const Strings parts = split(listed.name, '_');
  const size_t mark = std::find(parts.begin(), parts.end(), "assignsubmission") - parts.begin();
  if (mark == 0 || mark + 1 >= parts.size()) return {};
  const bool hasId = mark > 1 && isDigits(parts[mark - 1]);
  const std::string name = joinRange(parts, 0, mark - hasId, " ");
  return Label{.who = {.student = hasId ? parts[mark - 1] : name, .name = name},
               .file = joinRange(parts, mark + 2, parts.size(), "_")};
}

// ASSIGNMENT_USER_attempt_STAMP_FILE or ASSIGNMENT_USER_attempt_STAMP.txt. Both of the first two
// may hold "_", so `student` is the two together until the receipts have been read.
std::optional<Label> blackboardLabel(const Listed& listed) {
  constexpr std::string_view kMark = "_attempt_";
  constexpr size_t kStampLength = 19;
  const std::string& name = listed.name;
  for (size_t at = 0; (at = name.find(kMark, at + 1)) != kNone;) {
    const std::string stamp = name.substr(at + kMark.size(), kStampLength);
    const Strings numbers = split(stamp, '-');
    if (stamp.size() < kStampLength || numbers.size() != 6 ||
        !std::all_of(numbers.begin(), numbers.end(), isDigits))
      continue;
    const std::string rest = name.substr(at + kMark.size() + kStampLength);
    const std::string time = cat(joinRange(numbers, 0, 3, "-"), 'T', joinRange(numbers, 3, 6, ":"));
    return Label{.who = {.student = name.substr(0, at), .submittedAt = time},
                 .file = rest.starts_with('_') ? rest.substr(1)
                         : rest.empty()        ? ""
                                               : "upload" + rest,
                 .attempt = stamp,
                 .receipt = rest == ".txt"};
  }
  return {};
}

// USER-FOLDER - [NUMBER ]NAME - TIME[ - FILE]. Some sites have no space after the name.
std::optional<Label> brightspaceLabel(const Listed& listed) {
  const std::string& name = listed.name;
  const size_t start = name.find(" - ");
  const Strings ids = split(name.substr(0, start), '-');
  if (start == kNone || ids.size() != 2 || !isDigits(ids[0]) || !isDigits(ids[1])) return {};
  for (size_t at = start + 2; (at = name.find("- ", at + 1)) != kNone;) {
    const size_t end = name.find(" - ", at + 1);
    const std::string time = trim(name.substr(at + 1, end - std::min(end, at + 1)));
    if (time.find_first_of("0123456789") == kNone) continue;
    Label label = {.who = {.student = ids[0]},
                   .file = end == kNone ? "" : name.substr(end + 3),
                   .attempt = time};
    Strings words = splitWords(name.substr(start + 3, at - start - 3));
    std::erase(words, "-");
    if (words.size() > 1 && isDigits(words[0])) {
      label.who.aliases = {words[0]};
      words.erase(words.begin());
    }
    label.who.name = join(words, " ");
    try {
      label.attempt = label.who.submittedAt = formatMoment(parseMoment(time));
    } catch (const BadValue&) {
      // A date in another language still tells attempts apart; lastAttempt() flags the guess.
    }
    if (label.file.empty() && !listed.folder) label.file = "upload" + extensionOf(name);
    return label;
  }
  return {};
}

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
  std::set<std::string> keys;
  const auto keyOf = [](const Label& it) { return fileKey(unmarkedNames(it.file).back()); };
  for (const auto& [label, name] : last->second) {
    if (!label.receipt) upload.parts.push_back({folder / name, label.file});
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

std::optional<Label> readLabel(std::string_view system, const Listed& listed) {
  std::optional<Label> label = system == "canvas"        ? canvasLabel(listed)
                               : system == "moodle"      ? moodleLabel(listed)
                               : system == "blackboard"  ? blackboardLabel(listed)
                               : system == "brightspace" ? brightspaceLabel(listed)
                                                         : std::nullopt;
  if (label) label->who.system = system;
  return label;
}

std::string recognizeSystem(const std::vector<Listed>& listing) {
  const auto count = [&](const auto& fits) {
    return static_cast<size_t>(std::count_if(listing.begin(), listing.end(), fits));
  };
  if (count([](const Listed& it) { return it.name == kGradescopeMetadata; }) > 0)
    return "gradescope";
  for (const char* system : {"moodle", "blackboard", "brightspace", "canvas"}) {
    // Canvas's names are the least telling: "ada_2026_03_final.zip" would do for one.
    const size_t least = system == std::string_view("canvas") ? (listing.size() + 1) / 2 : 1;
    const size_t named = count([&](const Listed& it) { return readLabel(system, it).has_value(); });
    if (named > 0 && named >= least) return system;
  }
  return "";
}

std::vector<Upload> takeUploads(const std::string& system, const fs::path& folder,
                                std::vector<Listed>& listing) {
  if (system == "gradescope") return takeGradescopeUploads(folder, listing);
  // By name too, so that two who seem to share an id are not merged.
  std::map<std::pair<std::string, std::string>, Attempts> students;
  std::erase_if(listing, [&](const Listed& listed) {
    const std::optional<Label> label = readLabel(system, listed);
    if (label)
      students[{label->who.student, label->who.name}][label->attempt].push_back(
          {*label, listed.name});
    return label.has_value();
  });
  std::vector<Upload> uploads;
  Strings ids;
  for (auto& [key, attempts] : students) {
    uploads.push_back(lastAttempt(folder, attempts));
    ids.push_back(key.first);
  }
  if (system == "blackboard" && !uploads.empty()) dropAssignmentName(uploads, ids);
  return uploads;
}

}  // namespace parlor

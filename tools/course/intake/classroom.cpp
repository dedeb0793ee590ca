// Classroom 50: a clone CLASSROOM-ASSIGNMENT-USERNAME for each student, or one that ends in
// "-group-N" for each team, and lists of people and teams.
#include <yaml-cpp/yaml.h>

#include <algorithm>

#include "tools/course/intake/gather.h"
#include "tools/course/intake/paths.h"
#include "tools/course/intake/records.h"
#include "tools/course/systems/reading.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

constexpr std::string_view kTeamMark = "-group-";

bool isSmallFile(const fs::path& file) {
  std::error_code closed;
  return fs::is_regular_file(fs::symlink_status(file, closed)) &&
         fs::file_size(file) <= kLargestFile;
}

// "CLASSROOM-ASSIGNMENT-" by the clone's settings, or "". Its student may have changed them.
std::string prefixBySettings(const fs::path& clone) {
  if (!isClassroomClone(clone)) return "";
  try {
    const YAML::Node settings = YAML::LoadFile(clone / kClassroomSettings);
    const std::string prefix = lowerCase(cat(settings["classroom"].as<std::string>(), '-',
                                             settings["assignment"].as<std::string>(), '-'));
    return lowerCase(clone.filename().native()).starts_with(prefix) ? prefix : "";
  } catch (const YAML::Exception&) {
    return "";
  }
}

// All that the clones' names start with, up to a "-".
std::string commonPrefix(const std::vector<Upload>& uploads) {
  if (uploads.size() < 2) return "";
  std::string common = uploads[0].who.student;
  for (const Upload& upload : uploads)
    common.erase(std::ranges::mismatch(common, upload.who.student).in1, common.end());
  return common.substr(0, common.rfind('-') + 1);
}

// What most clones say, else the download's name, else what the clones have in common.
std::string classroomPrefix(const fs::path& folder, const std::vector<Upload>& uploads) {
  std::map<std::string, int> votes;
  for (const Upload& upload : uploads) ++votes[prefixBySettings(upload.parts.at(0).path)];
  votes.erase("");
  if (!votes.empty())
    return std::ranges::max_element(votes, {}, [](const auto& it) { return it.second; })->first;
  const std::string name = folder.filename();
  const size_t end = name.rfind("_submissions_");
  return lowerCase(end == std::string::npos ? commonPrefix(uploads) : name.substr(0, end) + '-');
}

class Classroom {
 public:
  void readLists(const fs::path& folder) {
    for (const char* list : {"scores.csv", "roster.csv"}) {
      if (isSmallFile(folder / list)) readPeople(Table::load(folder / list, {"username"}));
    }
    if (isSmallFile(folder / "teams.json")) readTeams(folder / "teams.json");
  }

  bool isStaff(const std::string& username) const { return contains(staff_, username); }

  void describe(const std::string& username, Identity& who) const {
    if (who.student != username) who.aliases.push_back(username);
    const auto listed = people_.find(username);
    if (listed == people_.end()) return;
    who.name = listed->second.name;
    who.section = listed->second.section;
    append(who.aliases, listed->second.aliases);
  }

  // The students of the team whose clone this is. Of the assignments "lab" and "extra-lab", the
  // longer name that fits is meant.
  Strings membersOf(const std::string& clone) const {
    std::string best;
    for (const auto& [ending, members] : teams_) {
      if (('-' + clone).ends_with(ending) && ending.size() > best.size()) best = ending;
    }
    Strings members = best.empty() ? Strings() : teams_.at(best);
    std::erase_if(members, [&](const std::string& it) { return isStaff(it); });
    return members;
  }

 private:
  void readPeople(const Table& table) {
    for (const Row& row : table.rows()) {
      const std::string username = lowerCase(cellOf(table, row, {"username"}));
      if (username.empty()) continue;
      people_[username] = {.name = cellOf(table, row, {"first_name", "last_name"}),
                           .aliases = cellsOf(table, row, {"email"}),
                           .section = cellOf(table, row, {"section"})};
      if (contains(Strings{"teacher", "hta", "ta"}, lowerCase(cellOf(table, row, {"role"}))))
        staff_.push_back(username);
    }
  }

  // JSON is YAML too.
  void readTeams(const fs::path& file) {
    try {
      const YAML::Node lists = YAML::LoadFile(file);
      for (const auto& assignment : lists["assignments"]) {
        for (const auto& team : assignment.second["teams"]) {
          const std::string number = split(team["slug"].as<std::string>(), '-').back();
          Strings& members =
              teams_[cat('-', assignment.first.as<std::string>(), kTeamMark, number)];
          for (const auto& member : team["members"])
            members.push_back(lowerCase(member.as<std::string>()));
        }
      }
    } catch (const YAML::Exception&) {
      throw UsageError("The download's teams.json is damaged. Copy it from Classroom 50 again.");
    }
  }

  std::map<std::string, Identity> people_;  // By user name.
  Strings staff_;
  std::map<std::string, Strings> teams_;  // By how their clones' names end.
};

bool isTeamsClone(const std::string& name) {
  const size_t mark = name.rfind(kTeamMark);
  return mark != std::string::npos && isDigits(name.substr(mark + kTeamMark.size()));
}

}  // namespace

bool isClassroomClone(const fs::path& folder) { return isSmallFile(folder / kClassroomSettings); }

bool isClassroomList(std::string_view name) {
  return contains(Strings{"scores.csv", "roster.csv", "teams.json"}, name);
}

bool readClassroom(const std::vector<fs::path>& folders, Download& download) {
  const fs::path& folder = folders.at(0);
  if (download.uploads.empty()) return false;
  const auto isClone = [](const Upload& it) { return isClassroomClone(it.parts.at(0).path); };
  if (std::ranges::none_of(download.uploads, isClone) && !isSmallFile(folder / "teams.json") &&
      !(contains(folder.filename().native(), "_submissions_") &&
        isSmallFile(folder / "scores.csv")))
    return false;
  Classroom classroom;
  for (const fs::path& place : folders) classroom.readLists(place);
  const std::string prefix = classroomPrefix(folder, download.uploads);
  std::vector<Upload> uploads;
  Strings unlisted;
  for (Upload& upload : download.uploads) {
    const std::string clone = lowerCase(upload.who.student);
    const std::string username = clone.starts_with(prefix) ? clone.substr(prefix.size()) : clone;
    if (classroom.isStaff(username)) {
      download.notes.push_back(quote(clone) +
                               " was not graded: roster.csv says that it is staff's.");
      continue;
    }
    const Strings members = classroom.membersOf(clone);
    for (const std::string& member : members) {
      Identity& who = uploads.emplace_back(upload).who;
      who = {.student = member, .partners = members};
      std::erase(who.partners, member);
      classroom.describe(member, who);
    }
    if (!members.empty()) continue;
    if (isTeamsClone(clone)) unlisted.push_back(clone);
    classroom.describe(username, upload.who);
    uploads.push_back(std::move(upload));
  }
  download.uploads = std::move(uploads);
  if (!unlisted.empty()) {
    download.notes.push_back(cat("Nothing says who is in ", listNames(unlisted),
                                 ". Put the classroom's teams.json beside the clones."));
  }
  return true;
}

void addLogins(std::vector<Upload>& uploads) {
  const size_t length = commonPrefix(uploads).size();
  for (Upload& upload : uploads) {
    const std::string login = upload.who.student.substr(length);
    if (length > 0 && !login.empty() && !contains(upload.who.aliases, login))
      upload.who.aliases.push_back(login);
  }
}

}  // namespace parlor

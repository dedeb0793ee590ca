#include "tools/course/intake/gradescope.h"

#include <yaml-cpp/yaml.h>

#include <fstream>

#include "tools/formats/moment.h"

namespace parlor {
namespace {

// The YAML of each submission's submitters and time. The file also has every earlier attempt's
// results, which can run to hundreds of megabytes, so it is not parsed whole.
std::map<std::string, std::string> readRecords(const fs::path& file) {
  std::map<std::string, std::string> records;
  if (!fs::is_regular_file(fs::symlink_status(file))) return records;
  std::ifstream stream(file);
  std::string* record = nullptr;
  bool wanted = false;
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    if (line.starts_with("submission_")) {
      record = &records[line.substr(0, line.find(':'))];
      wanted = false;
    } else if (line.starts_with("  :")) {
      wanted = line.starts_with("  :submitters:") || line.starts_with("  :created_at:");
    }
    if (wanted && record != nullptr && line.starts_with("  ")) *record += line + '\n';
  }
  return records;
}

std::string textOf(const YAML::Node& map, const char* key) {
  const YAML::Node value = map[key];
  if (!value || !value.IsScalar()) return "";
  if (!value.Tag().ends_with("binary")) return trim(value.Scalar());
  const std::vector<unsigned char> bytes = YAML::DecodeBase64(value.Scalar());
  return {bytes.begin(), bytes.end()};
}

// Nobody, if the record cannot be read.
std::vector<Identity> readSubmitters(const std::string& record) {
  std::vector<Identity> people;
  try {
    const YAML::Node top = YAML::Load(record);
    for (const YAML::Node& submitter : top[":submitters"]) {
      Identity& who = people.emplace_back(Identity{.name = textOf(submitter, ":name")});
      who.aliases = {textOf(submitter, ":sid"), textOf(submitter, ":email")};
      std::erase(who.aliases, "");
      who.student = who.aliases.empty() ? who.name : who.aliases[0];
      std::erase(who.aliases, who.student);
    }
    const std::string time = formatMoment(parseMoment(textOf(top, ":created_at")));
    for (Identity& who : people) who.submittedAt = time;
  } catch (const YAML::Exception&) {
    people.clear();
  } catch (const BadValue&) {
    // The time stays unknown, which a policy with a deadline points out.
  }
  return people;
}

}  // namespace

std::vector<Upload> takeGradescopeUploads(const fs::path& folder, std::vector<Listed>& listing) {
  std::map<std::string, std::string> records = readRecords(folder / kGradescopeMetadata);
  std::erase_if(listing, [&](const Listed& listed) {
    if (listed.folder && listed.name.starts_with("submission_")) records[listed.name];
    return listed.name == kGradescopeMetadata || (listed.folder && records.contains(listed.name));
  });
  std::vector<Upload> uploads;
  for (const auto& [name, record] : records) {
    Upload upload;
    if (!contains(name, "/") && fs::is_directory(fs::symlink_status(folder / name))) {
      upload.parts = {{folder / name}};
    } else {
      upload.known.unreadable = cat("The export lists ", quote(name), " but has no such folder.");
    }
    std::vector<Identity> people = readSubmitters(record);
    if (people.empty()) {
      people = {{.student = name}};
      upload.known.review = {cat(kGradescopeMetadata, " does not say whose this is.")};
    }
    for (const Identity& who : people) {
      upload.who = who;
      upload.who.system = System::kGradescope;
      for (const Identity& other : people) {
        if (&other != &who) upload.who.partners.push_back(other.student);
      }
      uploads.push_back(upload);
    }
  }
  return uploads;
}

}  // namespace parlor

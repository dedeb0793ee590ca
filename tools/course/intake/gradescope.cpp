// Gradescope's export: a folder for each submission, and a file that says whose each is.
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

#include <fstream>
#include <map>
#include <optional>

#include "tools/course/intake/attempts.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

// What the metadata says of one submission.
struct Metadata {
  std::vector<std::map<std::string, std::string>> submitters;
  std::string time;
};

// The file also has every earlier attempt's results, which can run to hundreds of megabytes, so it
// is read as a stream, and only what is needed is kept.
class MetadataReader : public YAML::EventHandler {
 public:
  std::map<std::string, Metadata> submissions;

  // Where the file is damaged, this gives the submissions above that place.
  void read(const fs::path& file) {
    std::ifstream stream(file);
    try {
      YAML::Parser parser(stream);
      // At a stray comma, yaml-cpp gives empty documents without end.
      size_t known = 0;
      while (parser.HandleNextDocument(*this) && submissions.size() > known)
        known = submissions.size();
    } catch (const YAML::Exception&) {
      if (Metadata* unfinished = current()) *unfinished = {};
    }
  }

  void OnScalar(const YAML::Mark&, const std::string& tag, YAML::anchor_t,
                const std::string& text) override {
    if (!tag.ends_with("binary")) return add(trim(text));
    const std::vector<unsigned char> bytes = YAML::DecodeBase64(text);
    add({bytes.begin(), bytes.end()});
  }
  void OnMapStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                  YAML::EmitterStyle::value) override {
    Metadata* submission = current();
    if (submission != nullptr && keys_.size() == 3 && keys_[1] == ":submitters")
      submission->submitters.emplace_back();
    keys_.emplace_back();
  }
  void OnSequenceStart(const YAML::Mark&, const std::string&, YAML::anchor_t,
                       YAML::EmitterStyle::value) override {
    keys_.emplace_back(kItem);
  }
  void OnMapEnd() override {
    keys_.pop_back();
    add("");
  }
  void OnSequenceEnd() override { OnMapEnd(); }
  void OnNull(const YAML::Mark&, YAML::anchor_t) override { add(""); }
  void OnAlias(const YAML::Mark&, YAML::anchor_t) override { add(""); }
  void OnDocumentStart(const YAML::Mark&) override {}
  void OnDocumentEnd() override {}

 private:
  static constexpr const char* kItem = "\n";  // In place of a key, which never is just this.

  Metadata* current() {
    if (keys_.empty() || !keys_[0] || !keys_[0]->starts_with("submission_")) return nullptr;
    return &submissions[*keys_[0]];
  }

  // In a map, keys and values take turns.
  void add(const std::string& text) {
    if (keys_.empty() || keys_.back() == kItem) return;
    if (!keys_.back()) {
      keys_.back() = text;
      return;
    }
    if (Metadata* submission = current()) {
      if (keys_.size() == 2 && keys_[1] == ":created_at") submission->time = text;
      if (keys_.size() == 4 && keys_[1] == ":submitters" && !submission->submitters.empty())
        submission->submitters.back()[*keys_[3]] = text;
    }
    keys_.back().reset();
  }

  // For each map or list that is open, the key whose value is being read; none between values.
  std::vector<std::optional<std::string>> keys_;
};

std::vector<Identity> submittersOf(const Metadata& submission) {
  std::vector<Identity> people;
  for (std::map<std::string, std::string> submitter : submission.submitters) {
    Identity& who = people.emplace_back(Identity{.name = submitter[":name"]});
    who.aliases = {submitter[":sid"], submitter[":email"]};
    std::erase(who.aliases, "");
    who.student = who.aliases.empty() ? who.name : who.aliases[0];
    std::erase(who.aliases, who.student);
    // A time that cannot be read stays unknown, which a policy with a deadline points out.
    who.submittedAt = plainTime(submission.time);
  }
  return people;
}

}  // namespace

std::vector<Upload> takeGradescopeUploads(const fs::path& folder, std::vector<Listed>& listing) {
  MetadataReader reader;
  const fs::path file = folder / kGradescopeMetadata;
  if (fs::is_regular_file(fs::symlink_status(file))) reader.read(file);
  std::map<std::string, Metadata>& records = reader.submissions;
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
    std::vector<Identity> people = submittersOf(record);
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

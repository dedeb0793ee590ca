#include "tools/course/publish/grade_folder.h"

#include <algorithm>
#include <cstdio>
#include <thread>

#include "tools/engine/process/parallel.h"
#include "tools/engine/process/process.h"
#include "tools/engine/process/scratch.h"
#include "tools/formats/archive.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/hash.h"
#include "tools/formats/output.h"
#include "tools/formats/yaml.h"

namespace parlor {
namespace {

constexpr int kFormat = 1;
constexpr std::string_view kRecord = ".parlor/run.yaml";
constexpr std::string_view kSubmissions = ".parlor/submissions";
constexpr std::string_view kBusy = ".parlor/busy";  // There while a run has the folder.

constexpr std::string_view kWritten = ".parlor/written";  // Lines of a hash and a path.
constexpr std::string_view kLock = ".parlor/lock";
constexpr std::string_view kEvidence = "evidence.json";

// What Parlor keeps at the top of the folder, besides a filled gradebook, which is closed anyway.
const Strings kOwnNames = {".parlor",
                           "earlier",
                           "grades.csv",
                           "index.html",
                           "marking",
                           "policy",
                           "questions.html",
                           "questions.json",
                           "questions_key.html",
                           "students",
                           "similarity.csv",
                           "similarity.html",
                           ".similarity.csv.parlor",
                           ".similarity.html.parlor"};

// earlier/NAME, earlier/NAME-2 and so on, as far as they exist, and then the first that does not.
std::vector<fs::path> earlierPlaces(const fs::path& folder, const std::string& name) {
  std::vector<fs::path> places = {folder / "earlier" / name};
  while (fs::exists(places.back()))
    places.push_back(folder / "earlier" / cat(name, '-', places.size() + 1));
  return places;
}

template <typename Value>
Value readJson(const fs::path& file, Value (*parse)(std::string_view)) {
  try {
    return parse(readFile(file));
  } catch (const UsageError& error) {
    throw UsageError(
        cat("Cannot read ", file.string(), ": ", error.what(), ". Move it away and grade again."));
  }
}

// Someone may have deleted .parlor to be rid of the cache.
bool isOurs(const fs::path& folder) {
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(folder / "students", none)) {
    if (fs::exists(entry.path() / "results.json") && fs::exists(entry.path() / "feedback.html"))
      return true;
  }
  return fs::exists(folder / kLock) || fs::exists(folder / kRecord);
}

// What replaceFile() was writing when a run was killed.
void removeParts(const fs::path& folder) {
  std::vector<fs::path> parts;
  for (const auto& entry :
       fs::recursive_directory_iterator(folder, fs::directory_options::skip_permission_denied)) {
    if (entry.path().filename().string().starts_with(".part-")) parts.push_back(entry);
  }
  for (const fs::path& part : parts) removeFolder(part);
}

}  // namespace

Shard parseShard(const std::string& text) {
  const Strings parts = split(text, '/');
  const long long index = parseInteger(parts.front()).value_or(0);
  const long long count = parseInteger(parts.back()).value_or(0);
  if (parts.size() != 2 || index < 1 || index > count || count > 100'000) {
    throw UsageError(
        cat("--shard takes I/N with I from 1 to N, such as 2/8, not ", quote(text), "."));
  }
  return {static_cast<int>(index), static_cast<int>(count)};
}

Exercise RunRecord::load() const {
  if (fs::path(exercise).is_absolute() && !fs::exists(exercise)) {
    throw UsageError(
        cat("These grades are for the exercise in ", exercise,
            ", which is gone. Put it back, or run `parlor grade` with its new place."));
  }
  return loadExercise(exercise);
}

GradeFolder::GradeFolder(fs::path path) : path_(std::move(path)) {
  for (const char* name : {"index.html", "grades.csv", "students"}) {
    if (!fs::exists(path_ / name) || fs::is_empty(path_ / name) || isOurs(path_)) continue;
    throw UsageError(cat(path_.string(), " has a ",
                         fs::is_directory(path_ / name) ? "folder " : "file ", name,
                         " that Parlor did not write. Choose another --out."));
  }
  std::error_code error;
  fs::create_directories(path_, error);
  if (!fs::is_directory(path_))
    throw UsageError(cat("Could not make the folder ", path_.string(), ": ", error.message(), "."));
  const fs::path lock = path_ / kLock;
  writeFile(lock, "");
  close();
  for (int tries = 0; !(lock_ = tryLock(lock)).isOpen(); ++tries) {
    if (tries == 0)
      std::fprintf(stderr, "Waiting for another run that is using %s\n", path_.c_str());
    throwIfInterrupted();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  if (fs::exists(path_ / kBusy)) removeParts(path_);
  writeFile(path_ / kBusy, "");
}

GradeFolder::~GradeFolder() {
  std::error_code ignored;
  fs::remove(path_ / kBusy, ignored);
  close();
}

// A folder that also holds other things, such as a home, is not Parlor's to close as a whole.
void GradeFolder::close() const {
  std::error_code gone;
  const bool isOpen =
      (fs::status(path_, gone).permissions() & fs::perms::others_all) != fs::perms::none;
  const auto isOwn = [](const fs::path& it) { return contains(kOwnNames, it.filename().string()); };
  const fs::directory_iterator entries(path_, gone);
  if (gone) return;
  if (!isOpen || std::all_of(begin(entries), end(entries), isOwn)) return closeToOthers(path_);
  for (const std::string& name : kOwnNames) {
    if (fs::exists(path_ / name, gone)) closeToOthers(path_ / name);
  }
}

bool GradeFolder::holdsOnlyGrades(const fs::path& path) {
  if (!fs::is_directory(fs::symlink_status(path))) return false;
  std::error_code closed;
  if (fs::exists(path / kLock, closed)) return true;
  const fs::directory_iterator entries(path, closed);
  if (closed) return false;
  return std::all_of(begin(entries), end(entries), [](const fs::path& it) {
    return it.filename() == "policy" || holdsOnlyGrades(it);
  });
}

bool GradeFolder::isFinished(const fs::path& path) { return fs::exists(path / kRecord); }

GradeFolder GradeFolder::existing(const fs::path& path) {
  if (!isFinished(path)) {
    throw UsageError(cat(path.string(),
                         " holds no finished run. Give the --out folder of `parlor grade`, such as "
                         "grades/EXERCISE."));
  }
  return GradeFolder(path);
}

std::optional<RunRecord> GradeFolder::recordIn(const fs::path& path) {
  if (!isFinished(path)) return std::nullopt;
  const Yaml top = Yaml::load(path / kRecord);
  top.requireFormat(kFormat);
  RunRecord record = {top.at("exercise").text(), parseShard(top.at("shard").text()),
                      top.at("class").text(), top.at("policy").text()};
  top.read("at_deadline", record.atDeadline);
  top.read("anonymous", record.hidesCopiers);
  top.read("download", record.download);
  top.read("doubt", record.doubt);
  top.read("confirmed", record.isConfirmed);
  return record;
}

void GradeFolder::setRecord(const RunRecord& record) const {
  replaceFile(path_ / kRecord, yamlOf({{"format", cat(kFormat)},
                                       {"exercise", record.exercise},
                                       {"shard", cat(record.shard.index, '/', record.shard.count)},
                                       {"class", record.classHash},
                                       {"policy", record.policy},
                                       {"at_deadline", record.atDeadline ? "true" : "false"},
                                       {"anonymous", record.hidesCopiers ? "true" : "false"},
                                       {"download", record.download},
                                       {"doubt", record.doubt},
                                       {"confirmed", record.isConfirmed ? "true" : "false"}}));
}

std::vector<Result> GradeFolder::resultsIn(const fs::path& path, int jobs) {
  std::vector<fs::path> files;
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(path / "students", none)) {
    if (fs::exists(entry.path() / "results.json")) files.push_back(entry.path() / "results.json");
  }
  std::sort(files.begin(), files.end());
  std::vector<Result> results(files.size());
  inParallel(files.size(), jobs,
             [&](size_t i) { results[i] = readJson(files[i], resultFromJson); });
  return results;
}

std::vector<HandIn> GradeFolder::handIns(const std::vector<Result>& results, int jobs) const {
  std::vector<std::optional<HandIn>> found(results.size());
  inParallel(results.size(), jobs, [&](size_t i) {
    const fs::path file = path_ / "students" / results[i].who.student / kEvidence;
    found[i] = fs::exists(file) ? readJson(file, handInFromJson) : handInBehind(results[i]);
  });
  std::vector<HandIn> handIns;
  for (std::optional<HandIn>& handIn : found) {
    if (handIn) handIns.push_back(std::move(*handIn));
  }
  return handIns;
}

void GradeFolder::setHandIn(const std::string& student, const HandIn* handIn) const {
  const fs::path file = path_ / "students" / student / kEvidence;
  if (handIn != nullptr) return replaceFile(file, toJson(*handIn));
  fs::remove(file);
}

// As an archive: loose in a checkout, a student's BUILD file would become part of `//...`.
void GradeFolder::keepSubmission(const std::string& hash, const Files& files) const {
  const fs::path place = path_ / kSubmissions / (hash + ".tar.gz");
  if (!files.empty() && !fs::exists(place)) writeArchive(place, files);
}

Files GradeFolder::submissionIfKept(const Result& result) const {
  const fs::path place = path_ / kSubmissions / (result.submissionHash + ".tar.gz");
  return fs::exists(place) ? readArchive(place) : Files();
}

Files GradeFolder::submission(const Result& result) const {
  Files files = submissionIfKept(result);
  if (result.status == Status::kGraded && files.empty()) {
    throw UsageError(
        cat("The copy of ", result.who.student, "'s work is gone. Grade the class again."));
  }
  return files;
}

std::set<std::string> GradeFolder::uploadTags() const {
  std::set<std::string> tags;
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(path_ / kSubmissions, none))
    tags.insert(uploadTag(entry.path().filename()));
  return tags;
}

// A copy, since the student must not be without a result if the disk fills before the new one.
void GradeFolder::keepReports(const std::string& student) const {
  const Files reports = readFolder(path_ / "students" / student);
  const std::vector<fs::path> places = earlierPlaces(path_, student);
  if (places.size() > 1 && readFolder(places[places.size() - 2]) == reports) return;
  writeOutputFolder(places.back(), reports, Readers::kEveryone);
}

void GradeFolder::removeReports(const std::string& student) const {
  removeFolder(path_ / "students" / student);
}

Strings GradeFolder::editedFiles(int jobs) const {
  if (!fs::exists(path_ / kWritten)) return {};
  const Strings lines = splitLines(readFile(path_ / kWritten));
  Strings edited(lines.size());
  inParallel(lines.size(), jobs, [&](size_t i) {
    const std::string name = lines[i].substr(lines[i].find(' ') + 1);
    if (fs::exists(path_ / name) && !lines[i].starts_with(hashText(readFile(path_ / name))))
      edited[i] = name;
  });
  std::erase(edited, "");
  return edited;
}

void GradeFolder::forgetFiles() const { fs::remove(path_ / kWritten); }

fs::path GradeFolder::notesIn(const fs::path& path) { return path / kWritten; }

void GradeFolder::noteFiles(Strings lines, int jobs) const {
  inParallel(lines.size(), jobs, [&](size_t i) {
    lines[i] = cat(hashText(readFile(path_ / lines[i])), ' ', lines[i], '\n');
  });
  replaceFile(path_ / kWritten, join(lines, ""));
}

void GradeFolder::setAside(const fs::path& file) const {
  const std::string name = replaceAll(file.lexically_relative(path_).string(), "/", "-");
  fs::create_directories(path_ / "earlier");
  fs::rename(file, earlierPlaces(path_, name).back());
}

}  // namespace parlor

#include "tools/course/publish/grade_folder.h"

#include <algorithm>
#include <cstdio>
#include <thread>

#include "tools/engine/process/parallel.h"
#include "tools/engine/process/process.h"
#include "tools/engine/process/scratch.h"
#include "tools/formats/archive.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/yaml.h"

namespace parlor {
namespace {

constexpr int kFormat = 1;
constexpr std::string_view kRecord = ".parlor/run.yaml";
constexpr std::string_view kSubmissions = ".parlor/submissions";
constexpr std::string_view kBusy = ".parlor/busy";  // There while a run has the folder.

constexpr std::string_view kEvidence = "evidence.json";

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
  return fs::exists(folder / ".parlor");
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
  // Grades are private, and without Landlock only the mode keeps students' code out.
  if (fs::create_directories(path_, error)) fs::permissions(path_, fs::perms::owner_all, error);
  if (!fs::is_directory(path_))
    throw UsageError(cat("Could not make the folder ", path_.string(), ": ", error.message(), "."));
  const fs::path lock = path_ / ".parlor/lock";
  writeFile(lock, "");
  fs::permissions(lock.parent_path(), fs::perms::others_all, fs::perm_options::remove, error);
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

std::optional<RunRecord> GradeFolder::record() const {
  if (!isFinished(path_)) return std::nullopt;
  const Yaml top = Yaml::load(path_ / kRecord);
  top.requireFormat(kFormat);
  return RunRecord{top.at("exercise").text(), parseShard(top.at("shard").text()),
                   top.at("class").text(), top.at("policy").text()};
}

void GradeFolder::setRecord(const RunRecord& record) const {
  replaceFile(path_ / kRecord, yamlOf({{"format", cat(kFormat)},
                                       {"exercise", record.exercise},
                                       {"shard", cat(record.shard.index, '/', record.shard.count)},
                                       {"class", record.classHash},
                                       {"policy", record.policy}}));
}

std::vector<Result> GradeFolder::results(int jobs) const {
  std::vector<fs::path> files;
  std::error_code none;
  for (const auto& entry : fs::directory_iterator(path_ / "students", none)) {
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

void GradeFolder::setHandIn(const HandIn& handIn) const {
  replaceFile(path_ / "students" / handIn.who.student / kEvidence, toJson(handIn));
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

void GradeFolder::setAside(const std::string& student) const {
  fs::path place = path_ / "earlier" / student;
  for (int copy = 2; fs::exists(place); ++copy) place = path_ / "earlier" / cat(student, '-', copy);
  fs::create_directories(place.parent_path());
  fs::rename(path_ / "students" / student, place);
}

}  // namespace parlor

#include "tools/course/publish/shards.h"

#include "tools/formats/hash.h"

namespace parlor {

std::string takeShard(std::vector<Upload>& uploads, Shard shard, const Exercise& exercise) {
  std::string students;
  std::vector<Upload> taken;
  for (size_t i = 0; i < uploads.size(); ++i) {
    students += uploads[i].who.student + '\n';
    if (shard.count > 1) students += hashFiles(loadSubmission(uploads[i], exercise).files);
    if (static_cast<int>(i % shard.count) == shard.index - 1)
      taken.push_back(std::move(uploads[i]));
  }
  uploads = std::move(taken);
  return hashText(students);
}

Shards findShards(const std::vector<fs::path>& folders) {
  Shards shards;
  for (const fs::path& path : folders) {
    if (!GradeFolder::isFinished(path)) continue;
    const RunRecord record = *GradeFolder(path).record();
    if (record.classHash.empty()) continue;
    if (shards.folders.empty()) shards.whole = record;
    if (record.shard.count != shards.whole.shard.count ||
        record.classHash != shards.whole.classHash) {
      throw UsageError(cat(shownPath(path),
                           " is a shard of another download, or of another split, than ",
                           shownPath(shards.folders.begin()->second), "."));
    }
    if (!shards.folders.emplace(record.shard.index, path).second) {
      throw UsageError(cat("Shard ", record.shard.index, " is given twice."));
    }
  }
  if (shards.folders.empty()) throw UsageError("None of these folders holds a finished shard.");
  Strings missing;
  for (int index = 1; index <= shards.whole.shard.count; ++index) {
    if (!shards.folders.contains(index))
      missing.push_back(cat(index, '/', shards.whole.shard.count));
  }
  if (!missing.empty()) {
    throw std::runtime_error(cat("Missing or unfinished: shard ", join(missing, ", "),
                                 ". Grade with that --shard, then merge again."));
  }
  shards.whole.shard = Shard();
  for (const auto& [index, path] : shards.folders) {
    if (shards.whole.policy.empty() && fs::exists(path / "policy"))
      shards.whole.policy = path / "policy";
  }
  return shards;
}

Published mergeShards(const Shards& shards, const Publisher& publisher, int jobs) {
  std::vector<HandIn> all;
  for (const auto& [index, path] : shards.folders) {
    if (path == publisher.folder().path()) throw UsageError("--out must not be one of the shards.");
    const GradeFolder shard(path);
    const std::vector<Result> results = shard.results(jobs);
    for (HandIn& handIn : shard.handIns(results, jobs)) {
      if (!all.empty() && handIn.evidence.exerciseHash != all[0].evidence.exerciseHash) {
        throw UsageError(
            cat(shownPath(path),
                " was graded with another version of the exercise. Grade every shard again."));
      }
      all.push_back(std::move(handIn));
    }
    for (const Result& result : results)
      publisher.folder().keepSubmission(result.submissionHash, shard.submission(result));
  }
  return publisher.publishClass(std::move(all), shards.whole);
}

}  // namespace parlor

#include "tools/suite/sharing.h"

#include <fcntl.h>
#include <sys/file.h>

#include "tools/engine/base/cache.h"
#include "tools/engine/model/encoding.h"

namespace parlor {

bool SharedTests::take(const std::string& group, const std::string& task) {
  if (folder_.empty()) return true;
  const fs::path path = folder_ / shortName(group);
  Descriptor file(check(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600), "share tests"));
  if (flock(file.get(), LOCK_EX | LOCK_NB) != 0 || !fs::is_empty(path)) {
    refused_[task].push_back(path);
    return false;
  }
  running_ = std::move(file);
  return true;
}

void SharedTests::finish(const std::vector<TestResult>& results) {
  if (!running_.isOpen()) return;
  running_.writeAll(encode(Evidence{.tests = {{"", results}}}), "share results");
  running_ = Descriptor();
}

std::vector<TestResult> SharedTests::othersResults(const std::string& task) const {
  std::vector<TestResult> results;
  if (!refused_.contains(task)) return results;
  for (const fs::path& path : refused_.at(task)) {
    const Descriptor file(check(open(path.c_str(), O_RDONLY | O_CLOEXEC), "share results"));
    check(flock(file.get(), LOCK_SH), "wait for results");
    // It is empty if that process died, which makes the whole check an error.
    Evidence evidence = decode<Evidence>(readFile(path)).value_or(Evidence());
    results.insert(results.end(), evidence.tests[""].begin(), evidence.tests[""].end());
  }
  return results;
}

}  // namespace parlor

// `check` starts several suite processes on one submission, so that its games are played side by
// side. Each goes through the groups of tests in order, and runs those that no other has taken.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/engine/base/files.h"
#include "tools/engine/base/system.h"
#include "tools/engine/model/evidence.h"

namespace parlor {

// A group has a file in the shared folder, which is locked while it runs and then has its results.
class SharedTests {
 public:
  explicit SharedTests(fs::path folder) : folder_(std::move(folder)) {}  // Empty: all are ours.

  // Whether this process is the one to run this group, which belongs to `task`.
  bool take(const std::string& group, const std::string& task);
  void finish(const std::vector<TestResult>& results);

  // Of the groups that take() has refused. It waits for those that are still running.
  std::vector<TestResult> othersResults(const std::string& task) const;

 private:
  fs::path folder_;
  Descriptor running_;
  std::map<std::string, std::vector<fs::path>> refused_;  // By task.
};

}  // namespace parlor

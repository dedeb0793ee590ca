// Grades submissions, each in a suite process of its own.
#pragma once

#include <mutex>

#include "tools/compile/cache.h"
#include "tools/grade/scratch.h"
#include "tools/model/result.h"
#include "tools/sandbox/sandbox.h"

namespace parlor {

struct GraderOptions {
  fs::path cache;  // Where objects and results are kept; empty for nowhere that lasts.
  bool useCache = true;
  bool sandbox = true;
  std::vector<fs::path> secrets;  // Besides the exercise: what student code must not read.
};

// Its methods may be called from several threads.
class Grader {
 public:
  Grader(const Exercise& exercise, GraderOptions options);

  // The scored result, before the course's policy. Unless it is in the cache, the first call also
  // tries the sandbox and grades the reference, and throws if either is not right.
  Result grade(Submission submission);

  // Runs the suite afresh on a submission laid over the starter. `arguments` are GoogleTest's.
  // With `trace`, every run of the student's program is written there. The result is not scored.
  Result runSuite(const Files& files, const Strings& arguments = {}, std::string* trace = nullptr);

  // As runSuite with all the tests; the result is scored, and a task without tests is an error.
  Result gradeAfresh(const Files& files);

  // Throws UsageError unless code in the sandbox is unable to read the exercise and the secrets.
  void proveSandbox() const;

  // What the compiler says if one of the rubric's programs does not build from these files; else
  // "".
  std::string buildErrors(const Files& files) const;

  const fs::path& scratch() const { return scratch_.path(); }

 private:
  Result gradeOnce(const Files& files, const std::string& key, const std::function<void()>& first);
  void proveReference();

  const Exercise& exercise_;
  GraderOptions options_;
  Scratch scratch_;
  TemporaryFolder privateFolder_;
  Isolation isolation_;
  std::string compiler_;
  std::string exerciseHash_;
  std::string keyPrefix_;
  Cache results_;
  Cache objects_;
  std::mutex proving_;
  bool proven_ = false;
};

}  // namespace parlor

// Gathers the evidence on submissions, each in a suite process of its own.
#pragma once

#include <atomic>
#include <mutex>

#include "tools/engine/base/cache.h"
#include "tools/engine/model/job.h"
#include "tools/engine/model/submission.h"
#include "tools/engine/process/scratch.h"
#include "tools/grader/sandbox/sandbox.h"

namespace parlor {

struct GraderOptions {
  fs::path cache;  // Where objects and evidence are kept; empty for nowhere that lasts.
  bool useCache = true;
  bool sandbox = true;
  bool marksOnly = false;  // See Job.
  Paths secrets;           // Besides the exercise: what student code must not read.
  // Gets what the instructor should know of the exercise.
  std::function<void(std::string_view)> tell = [](std::string_view) {};
};

// Its methods may be called from several threads.
class Grader {
 public:
  Grader(const Exercise& exercise, GraderOptions options);

  // Unless the evidence is in the cache, the first call also tries the sandbox and grades the
  // reference, and throws if either is not right.
  Evidence grade(Submission submission);

  // Runs the suite afresh on a submission laid over the starter. `arguments` are GoogleTest's.
  // With `trace`, the answer has every run of the student's program.
  Answer runSuite(const Files& files, const Strings& arguments = {}, bool trace = false);

  // As runSuite with all the tests, where a task without any is an error.
  Evidence gradeAfresh(const Files& files);

  // Questions about a submission that is laid over the starter. They are kept like evidence.
  Questions questionsOn(const Files& files, int round);

  // The exercise, with all that it leaves to the reference filled in. Throws if that fails.
  const Exercise& prepared();

  // Throws UsageError unless code in the sandbox is unable to read the exercise and the secrets.
  void proveSandbox() const;

  // What the compiler says if one of the rubric's programs does not build from these files; else
  // "".
  std::string buildErrors(const Files& files) const;

 private:
  Answer ask(Job job, const fs::path& suite, const Strings& arguments) const;
  Evidence gradeOnce(const Files& files, const std::string& key, bool needsProof);
  void proveReference();

  const Exercise& exercise_;
  GraderOptions options_;
  Scratch scratch_;
  TemporaryFolder privateFolder_;
  Isolation isolation_;
  Toolchain toolchain_;
  BuildCaches builds_;
  Cache evidence_;
  std::string exerciseHash_;
  std::string testsHash_;
  std::string keyPrefix_;  // All but the submission that evidence depends on.
  std::mutex preparing_;
  std::optional<Exercise> prepared_;
  std::mutex proving_;
  std::atomic<bool> isProofBegun_ = false;
  std::atomic<bool> proven_ = false;
  std::atomic<bool> referenceSharedFiles_ = false;
};

}  // namespace parlor

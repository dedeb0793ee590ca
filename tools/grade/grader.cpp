#include "tools/grade/grader.h"

#include <cerrno>
#include <cstring>

#include "tools/compile/program.h"
#include "tools/model/score.h"

namespace parlor {
namespace {

fs::path suiteOf(const Exercise& exercise) {
  const fs::path own = exercise.folder / "suite";
  return fs::is_regular_file(own) ? own : kitPath("tools/suite/generic");
}

std::string hashPaths(const std::vector<fs::path>& paths) {
  std::string hashes;
  for (const fs::path& path : paths) {
    hashes += fs::is_regular_file(path) ? hashText(readFile(path)) : hashFiles(readFolder(path));
  }
  return hashText(hashes);
}

fs::path firstFileIn(const fs::path& path) {
  if (!fs::is_directory(path)) return fs::exists(path) ? path : fs::path();
  for (const auto& entry :
       fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied)) {
    if (entry.is_regular_file()) return entry;
  }
  return {};
}

Result errorResult(const std::string& reason) {
  return {.status = Status::kError, .reason = reason};
}

std::string firstFailure(const Result& result) {
  for (const TaskResult& task : result.tasks) {
    for (const TestResult& test : task.tests) {
      if (test.fraction < 1)
        return cat(task.id, ": ", sentenceFromName(test.name), '\n', test.message);
    }
  }
  return "";
}

}  // namespace

Grader::Grader(const Exercise& exercise, GraderOptions options)
    : exercise_(exercise),
      options_(std::move(options)),
      privateFolder_(scratch()),
      isolation_(options_.sandbox ? Isolation::available() : Isolation()),
      compiler_(compilerVersion(Sandbox(isolation_, TemporaryFolder(scratch()).path()))),
      exerciseHash_(hashPaths(gradingParts(exercise))),
      results_((options_.cache.empty() ? privateFolder_.path() : options_.cache) / "results"),
      objects_(
          (options_.cache.empty() || !options_.useCache ? privateFolder_.path() : options_.cache) /
          "objects") {
  std::vector<fs::path> grader = {kitPath("tools/runtime"), kitPath("tools/inspect")};
  if (suiteOf(exercise).parent_path() != exercise.folder) grader.push_back(suiteOf(exercise));
  keyPrefix_ = cat(exerciseHash_, hashPaths(grader), compiler_, isolation_.name());
}

Result Grader::grade(Submission submission) {
  const std::string hash = hashFiles(submission.files);
  Result result = {.status = Status::kUnreadable, .reason = submission.unreadable};
  if (submission.unreadable.empty()) {
    result = gradeOnce(overlay(exercise_, submission), hash, [this] {
      const std::lock_guard lock(proving_);
      if (proven_) return;
      proveSandbox();
      proveReference();
      proven_ = true;
    });
  }
  result.repairs = submission.repairs;
  result.review.insert(result.review.begin(), submission.review.begin(), submission.review.end());
  result.submissionHash = hash;
  result.exerciseHash = exerciseHash_;
  result.compiler = compiler_;
  result.isolation = isolation_.name();
  score(exercise_.rubric, result);
  return result;
}

Result Grader::gradeOnce(const Files& files, const std::string& key,
                         const std::function<void()>& first) {
  try {
    if (const auto json = results_.get(keyPrefix_ + key); json && options_.useCache)
      return resultFromJson(*json);
  } catch (const UsageError&) {  // Damaged, by a power cut perhaps.
  }
  first();
  Result result = gradeAfresh(files);
  if (result.status != Status::kError) results_.put(keyPrefix_ + key, toJson(result));
  return result;
}

Result Grader::gradeAfresh(const Files& files) {
  Result result = runSuite(files);
  score(exercise_.rubric, result);
  for (const TaskResult& task : result.tasks) {
    if (result.status == Status::kError || task.manual || !task.tests.empty()) continue;
    result.status = Status::kError;
    result.reason = cat("The task ", task.id, " has no tests. Give it some, or \"manual: true\".");
  }
  if (result.status != Status::kError) return result;
  // Everyone after would fail too, and their earlier grades would be replaced by errors.
  if (contains(result.reason, std::strerror(ENOSPC)) || result.reason.ends_with(" is full")) {
    throw std::runtime_error(result.reason);
  }
  return errorResult(result.reason);
}

Result Grader::runSuite(const Files& files, const Strings& arguments, std::string* trace) {
  const TemporaryFolder job(scratch(), "job-");
  writeFolder(job.path() / "submission", files);
  Command command = {
      .arguments = kitCommand(suiteOf(exercise_)),
      .environment =
          Strings{cat("PARLOR_HOME=", kitPath().string()),
                  cat("PARLOR_EXERCISE=", exercise_.folder.string()),
                  cat("PARLOR_EXERCISE_HASH=", exerciseHash_),
                  cat("PARLOR_CACHE=", objects_.folder().string()),
                  cat("PARLOR_ISOLATION=", isolation_.name()), cat("PARLOR_COMPILER=", compiler_),
                  cat("PARLOR_HEADERS=", (scratch() / "headers").string()),
                  cat("PARLOR_JOB=", job.path().string()),
                  cat("PARLOR_SUBMISSION=", (job.path() / "submission").string()),
                  cat("PARLOR_TRACE=", trace != nullptr ? "1" : ""),
                  cat("TMPDIR=", job.path().string())},
      .limits = {.cpuSeconds = 3600, .outputKb = 64 << 10}};
  append(command.arguments, arguments);
  const Outcome outcome = run(command);
  if (trace != nullptr) *trace = outcome.errors;
  if (outcome.kind == Outcome::Kind::kExited && outcome.status == 1) {
    return errorResult(trim(excerpt(outcome.errors, 4000)));
  }
  try {
    if (outcome.succeeded()) return resultFromJson(outcome.output);
  } catch (const UsageError&) {
  }
  return errorResult(trim(cat("The suite gave no result: it ", describe(outcome, command.limits),
                              '\n', excerpt(outcome.errors, 2000))));
}

void Grader::proveSandbox() const {
  if (!options_.sandbox) return;
  const std::string wayOut = " To grade code that you trust without a sandbox, add --no-sandbox.";
  if (!isolation_.seccomp || !(isolation_.landlock || isolation_.ownUser)) {
    throw UsageError(
        cat("This machine cannot confine students' code (it offers: ", isolation_.name(),
            "). That takes seccomp, and either Landlock (Linux 5.13) or root.", wayOut));
  }
  const TemporaryFolder job(scratch(), "job-");
  const Sandbox sandbox(isolation_, job.path());
  std::vector<fs::path> secrets = gradingParts(exercise_);
  std::erase(secrets, exercise_.folder / "starter");
  secrets.insert(secrets.end(), options_.secrets.begin(), options_.secrets.end());
  for (const fs::path& secret : secrets) {
    const fs::path file = firstFileIn(secret);
    if (file.empty() || !sandbox.canRead(file)) continue;
    throw UsageError(
        cat("Students' code could read ", file.string(), ". ",
            isolation_.landlock
                ? "Move it out of the system's folders."
                : "This kernel has no Landlock, so close a folder above it with chmod 700.",
            wayOut));
  }
}

void Grader::proveReference() {
  const Result result =
      gradeOnce(layOver(exercise_.starter, exercise_.reference), "reference", [] {});
  const std::string problem =
      result.status == Status::kError ? result.reason : firstFailure(result);
  if (problem.empty()) return;
  throw std::runtime_error(
      cat("The reference solution does not earn full marks here, so nobody was graded. "
          "`parlor doctor` checks the machine, `parlor verify` the exercise.\n",
          indent(problem, 2)));
}

std::string Grader::buildErrors(const Files& files) const {
  const TemporaryFolder job(scratch(), "job-");
  const Sandbox sandbox(isolation_, job.path());
  Compiler compiler(exercise_, sandbox, objects_, compiler_);
  for (const auto& [name, entry] : exercise_.rubric.programs) {
    const BuildRequest request = {
        files, {}, findSource(files, entry), exercise_.rubric.compiler.sanitize};
    if (request.entry.empty()) continue;
    const BuildResult build = buildProgram(compiler, exercise_, request);
    if (build.program.empty()) return excerpt(build.errors + build.limit, 2000);
  }
  return "";
}

}  // namespace parlor

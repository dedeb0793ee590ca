#include "tools/grader/grader.h"

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "tools/engine/compile/program.h"
#include "tools/engine/model/encoding.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

constexpr const char* kInspect = "tools/inspect/inspect";

// The suite of an exercise whose rubric declares all its tests.
fs::path genericSuite() { return kitPath("tools/grader/generic_suite"); }

fs::path suiteOf(const Exercise& exercise) {
  const fs::path own = exercise.folder / "suite";
  return fs::is_regular_file(own) ? own : genericSuite();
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

std::string firstFailure(const Rubric& rubric, Evidence evidence) {
  for (const Task& task : rubric.tasks) {
    for (const TestResult& test : evidence.tests[task.id]) {
      if (test.fraction < 1)
        return cat(task.id, ": ", sentenceFromName(test.name), '\n', test.message,
                   remedyFor(test.verdict));
    }
  }
  return "";
}

// One of `weights` or `visible` that means no test, or "". Which tests are run again differs.
std::string strayPattern(const Task& task, const Evidence& evidence) {
  if (!task.reruns.empty() || !evidence.tests.contains(task.id)) return "";
  Strings names;
  for (const TestResult& test : evidence.tests.at(task.id)) names.push_back(test.name);
  for (const std::string& name : task.linked ? task.linked->skipped : Strings())
    append(names, {name, replaceAll(name, ".", ": ")});
  Strings patterns = task.visible;
  for (const auto& [pattern, weight] : task.weights) patterns.push_back(pattern);
  for (const std::string& pattern : patterns) {
    const auto isNamed = [&](const std::string& it) { return namesTest(pattern, it); };
    if (std::ranges::none_of(names, isNamed)) return pattern;
  }
  return "";
}

// Why these tests cannot be scored by the rubric, or "".
std::string misfit(const Rubric& rubric, const Evidence& evidence) {
  for (const auto& [id, tests] : evidence.tests) {
    if (rubric.findTask(id) == nullptr)
      return cat("The suite has tests for ", id, ", which is not a task.");
  }
  for (const Task& task : rubric.tasks) {
    if (const std::string stray = strayPattern(task, evidence); !stray.empty())
      return cat("The task ", task.id, " names ", quote(stray), ", but has no such test.");
    if (task.manual || evidence.tests.contains(task.id)) continue;
    return cat("The task ", task.id, " has no tests. Give it some, or \"manual: true\".");
  }
  return "";
}

std::runtime_error referenceError(const std::string& problem) {
  return std::runtime_error(
      cat("The reference solution does not earn full marks here, so nobody was graded. "
          "`parlor doctor` checks the machine, `parlor verify` the exercise.\n",
          indent(problem, 2)));
}

}  // namespace

Grader::Grader(const Exercise& exercise, GraderOptions options)
    : exercise_(exercise),
      options_(std::move(options)),
      privateFolder_(scratch_.path()),
      isolation_(options_.sandbox ? Isolation::available() : Isolation()),
      toolchain_(findToolchain(exercise.rubric.compiler.use)),
      evidence_(options_.cache.empty() ? "" : options_.cache / "results"),
      exerciseHash_(hashPaths(gradingParts(exercise))),
      testsHash_(testsHash(exercise)) {
  const bool lasting = options_.useCache && !options_.cache.empty();
  builds_ = {.objects = (lasting ? options_.cache : privateFolder_.path()) / "objects",
             .headers = scratch_.path() / "headers"};
  const std::string helpers = hashPaths({kitPath(kInspect), genericSuite()});
  keyPrefix_ = cat(testsHash_, helpers, toolchain_.version, isolation_.name());
}

Evidence Grader::grade(Submission submission) {
  const std::string hash = hashFiles(submission.files);
  Evidence evidence;
  if (!submission.trouble.empty()) {
    evidence = {.status = Status::kError, .reason = submission.trouble};
  } else if (!submission.unreadable.empty()) {
    evidence = {.status = Status::kUnreadable, .reason = submission.unreadable};
  } else {
    evidence = gradeOnce(filesToGrade(exercise_, submission), hash, true);
  }
  evidence.repairs = submission.repairs;
  if (!firstFailure(exercise_.rubric, evidence).empty())
    append(submission.review, submission.doubts);
  evidence.review.insert(evidence.review.begin(), submission.review.begin(),
                         submission.review.end());
  evidence.submissionHash = hash;
  evidence.exerciseHash = exerciseHash_;
  evidence.testsHash = testsHash_;
  evidence.compiler = toolchain_.version;
  evidence.isolation = isolation_.name();
  return evidence;
}

Evidence Grader::gradeOnce(const Files& files, const std::string& key, bool needsProof) {
  if (const auto kept = evidence_.get(keyPrefix_ + key); kept && options_.useCache) {
    // The key leaves out the weights, which may since have come to name no test.
    const std::optional<Evidence> evidence = decode<Evidence>(*kept);
    if (evidence && misfit(prepared().rubric, *evidence).empty()) return *evidence;
  }
  // While one thread grades the reference the others go ahead, but nothing counts until it passes.
  if (needsProof && !proven_) {
    proveSandbox();
    if (!isProofBegun_.exchange(true)) proveReference();
  }
  Evidence evidence = gradeAfresh(files);
  if (needsProof) proveReference();
  // Work that never ran can still #include what a classmate's runs left.
  evidence.sharedFiles |= referenceSharedFiles_;
  if (evidence.status != Status::kError) evidence_.put(keyPrefix_ + key, encode(evidence));
  return evidence;
}

Evidence Grader::gradeAfresh(const Files& files) {
  const Answer answer = runSuite(files);
  // Everyone after would fail too, and their earlier grades would be replaced by errors.
  if (answer.diskIsFull) throw std::runtime_error(answer.evidence.reason);
  if (answer.evidence.status == Status::kError)
    return {.status = Status::kError, .reason = answer.evidence.reason};
  const std::string problem = misfit(prepared().rubric, answer.evidence);
  return problem.empty() ? answer.evidence : Evidence{.status = Status::kError, .reason = problem};
}

Answer Grader::runSuite(const Files& files, const Strings& arguments, bool trace) {
  return ask({.exercise = prepared(), .submission = files, .trace = trace}, suiteOf(exercise_),
             arguments);
}

Questions Grader::questionsOn(const Files& files, int round) {
  const std::string key =
      cat(keyPrefix_, "questions", round, hashFiles(files), hashText(encode(exercise_.rubric)));
  if (const std::optional<Answer> kept = decode<Answer>(evidence_.get(key).value_or("")))
    return kept->questions;
  Job job = {.exercise = prepared(), .submission = files, .round = round};
  // Traced code need not keep to the course's style.
  for (Strings* flags : {&job.exercise.rubric.compiler.c, &job.exercise.rubric.compiler.cpp})
    std::erase_if(*flags, [](const std::string& it) {
      return it.starts_with("-Werror") || it == "-pedantic-errors";
    });
  const Answer answer = ask(std::move(job), suiteOf(exercise_), {});
  if (answer.evidence.status == Status::kError)
    return {.note = "Parlor failed: " + excerpt(answer.evidence.reason, 300)};
  evidence_.put(key, encode(answer));
  return answer.questions;
}

const Exercise& Grader::prepared() {
  const std::lock_guard lock(preparing_);
  if (prepared_) return *prepared_;
  const Job job = {.exercise = exercise_, .submission = exercise_.solution(), .prepare = true};
  // With the rubric in the key, since the answer holds its points too.
  const Cache cache(builds_.objects);
  const std::string key = keyPrefix_ + hashText(encode(exercise_.rubric));
  std::optional<Answer> answer = decode<Answer>(cache.get(key).value_or(""));
  if (!answer) answer = ask(job, genericSuite(), {});
  if (!answer->rubric) throw referenceError(answer->evidence.reason);
  cache.put(key, encode(*answer));
  for (const std::string& note : answer->notes) options_.tell("Note: " + note);
  prepared_ = exercise_;
  prepared_->rubric = std::move(*answer->rubric);
  return *prepared_;
}

Answer Grader::ask(Job job, const fs::path& suite, const Strings& arguments) const {
  const TemporaryFolder folder(scratch_.path(), "job-");
  job.marksOnly = options_.marksOnly;
  job.toolchain = toolchain_;
  job.caches = builds_;
  job.isolation = isolation_.name();
  job.scratch = folder.path();
  job.inspect = kitPath(kInspect);
  return askSuite(suite, job, arguments);
}

void Grader::proveSandbox() const {
  if (!options_.sandbox) return;
  const std::string wayOut = " To grade code that you trust without a sandbox, add --no-sandbox.";
  if (!isolation_.seccomp || !(isolation_.landlock || isolation_.ownUser)) {
    throw UsageError(
        cat("This machine cannot confine students' code (it offers: ", isolation_.name(),
            "). That takes seccomp, and either Landlock (Linux 5.13) or root.", wayOut));
  }
  const TemporaryFolder job(scratch_.path(), "job-");
  const Sandbox sandbox(isolation_, job.path());
  std::vector<fs::path> secrets = gradingParts(exercise_);
  std::erase(secrets, exercise_.folder / "starter");
  secrets.insert(secrets.end(), options_.secrets.begin(), options_.secrets.end());
  for (const fs::path& secret : secrets) {
    const fs::path file = firstFileIn(secret);
    if (file.empty() || !sandbox.canRead(file)) continue;
    throw UsageError(
        cat("Students' code could read ", file.string(), ". ",
            isolation_.landlock || isolation_.mounts
                ? "Move it out of the system's folders."
                : "This kernel has no Landlock, so close a folder above it with chmod 700.",
            wayOut));
  }
}

void Grader::proveReference() {
  const std::lock_guard lock(proving_);
  if (proven_) return;
  const Evidence evidence = gradeOnce(exercise_.solution(), "reference", false);
  const std::string problem = evidence.status == Status::kError
                                  ? evidence.reason
                                  : firstFailure(exercise_.rubric, evidence);
  if (!problem.empty()) throw referenceError(problem);
  // Else a tool that does not work here would let every fault pass.
  if (!evidence.unexamined.empty())
    throw referenceError("The search for faults did not finish in " + evidence.unexamined[0]);
  referenceSharedFiles_ = evidence.sharedFiles;
  proven_ = true;
}

std::string Grader::buildErrors(const Files& files) const {
  const TemporaryFolder job(scratch_.path(), "job-");
  const Sandbox sandbox(isolation_, job.path());
  Compiler compiler(exercise_, toolchain_, sandbox, {.objects = builds_.objects});
  for (const auto& [name, entry] : exercise_.rubric.programs) {
    const BuildRequest request = requestFor(exercise_.rubric, files, entry);
    if (request.entry.empty()) continue;
    const BuildResult build = buildProgram(compiler, request);
    if (build.program.empty()) return excerpt(build.errors + build.limit, 2000);
  }
  return "";
}

}  // namespace parlor

#include "tools/suite/session.h"

#include <fcntl.h>

#include <algorithm>
#include <cmath>

#include "tools/engine/process/shortage.h"

namespace parlor {
namespace {

Session* current = nullptr;

class DeclaredTest : public testing::Test {
 public:
  explicit DeclaredTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override {
    session().test.body = body_;
    body_();
  }

 private:
  std::function<void()> body_;
};

}  // namespace

Session::Session(Job givenJob, const Confinement& givenConfinement)
    : job(std::move(givenJob)),
      confinement(givenConfinement),
      compiler(job.exercise, job.toolchain, confinement, job.caches) {
  current = this;
  test.conditions = conditionsOf(nullptr);
  if (job.trace) setenv("PARLOR_TRACE", "1", 1);  // See dialogue.h.
}

Session::~Session() { current = nullptr; }

Session& session() {
  if (current == nullptr) throw std::logic_error("suite.h may be used only while a test runs");
  return *current;
}

std::vector<TestResult> resultsOf(const std::string& task) {
  std::vector<TestResult> results;
  if (!session().records.contains(task)) return results;
  for (const TestRecord& record : session().records.at(task)) results.push_back(record.result);
  return results;
}

const Files& submittedFiles() { return session().job.submission; }
const Files& starterFiles() { return session().job.exercise.starter; }

bool isPreview() { return session().job.isPreview; }

std::string exerciseFile(const std::string& path) {
  const Exercise& exercise = session().job.exercise;
  return exercise.referee.contains(path) ? exercise.referee.at(path)
                                         : readFile(exercise.folder / path);
}

Command instructorsCommand(Strings arguments, const fs::path& folder) {
  const bool isScript = !contains(arguments.at(0), "/");
  if (isScript) arguments[0] = findTool(arguments[0]);
  return {.arguments = std::move(arguments),
          .folder = folder,
          .environment = Strings{cat("PATH=", kSystemPath), "HOME=" + folder.string(),
                                 "TMPDIR=" + folder.string(), "LANG=C.UTF-8", "TZ=UTC0",
                                 "PYTHONHASHSEED=0", "PYTHONDONTWRITEBYTECODE=1"},
          .limits = {.cpuSeconds = 10 + 5 * session().test.conditions.limits.cpuSeconds,
                     .idleSeconds = 10,
                     .memoryMb = 2048,
                     .outputKb = 65536,
                     .threads = 256,
                     .stackMb = 0,
                     .processes = isScript ? 256 : 1}};
}

Outcome runTool(const Strings& arguments, const Files& files, const Strings& environment) {
  const TemporaryFolder folder(session().confinement.folder(), "tool-");
  writeFolder(folder.path(), files);
  const fs::path libraries = kitPath("libraries");
  Paths granted;
  const bool packaged = arguments.at(0).starts_with(libraries.string());
  if (packaged) granted.insert(granted.end(), {libraries, arguments.at(3)});
  Command command =
      session().confinement.tool(arguments, folder.path(), toolLimits(currentRubric()), granted);
  command.environment->insert(command.environment->begin(), environment.begin(), environment.end());

  // The tool's user may not be let through the folders above a packaged Parlor, such as /root.
  const Descriptor kit(packaged ? open(kitPath().c_str(), O_PATH) : -1);
  command.extraDescriptor = kit.get();
  for (size_t i = 1; packaged && i < command.arguments.size(); ++i) {
    command.arguments[i] = replaceAll(command.arguments[i], kitPath().string(), "/proc/self/fd/3");
  }
  Outcome outcome = run(command);
  blameMachineIfAtFault(outcome, folder.path());
  return outcome;
}

void registerTest(const std::string& task, const std::string& name, std::function<void()> body) {
  // As a plain testing::Test, so that it may share a task with the suite's own TESTs.
  testing::RegisterTest(
      task.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
      [body = std::move(body)]() -> testing::Test* { return new DeclaredTest(body); });
}

Conditions conditionsOf(const Task* task) {
  if (task == nullptr) return {currentRubric().limits};
  return {task->limits.value_or(currentRubric().limits), task->realClock};
}

std::string keyOf(const Conditions& conditions) {
  const Limits& it = conditions.limits;
  return cat(it.cpuSeconds, ' ', it.memoryMb, ' ', it.outputKb, ' ', it.diskMb, ' ', it.threads,
             ' ', it.stackMb, ' ', it.processes, ' ', conditions.realClock);
}

TestRecord runAgain(TestRecord test) {
  test.runs.clear();
  session().test = std::move(test);
  try {
    session().test.body();
  } catch (const Failure& failure) {
    markFailed(session().test.result, failure);
  }
  return std::move(session().test);
}

void markFailed(TestResult& test, const Failure& failure) {
  constexpr size_t kLongest = 12000;
  if (test.fraction == 1) test.verdict = failure.verdict();
  test.undecided |= test.verdict == kExcused || test.verdict == kUnclear;
  if (test.verdict == kUnclear) test.verdict = kNotJudged;
  if (test.verdict == kExcused) {
    test.verdict = kNotJudged;
    credit(1);
    flagForReview(failure.message() +
                  " Its points were given; if its own code is wrong too, give it a mark.");
  }
  test.fraction = 0;
  if (test.message.size() < kLongest)
    test.message = trim(test.message + "\n" + excerptOfEnds(failure.message(), kLongest));
}

void credit(double fraction) {
  if (std::isnan(fraction) || fraction < 0 || fraction > 1)
    throw std::invalid_argument("credit() takes 0 to 1");
  session().test.credit = fraction;
}

void addFinding(const std::string& file, int line, const std::string& message) {
  constexpr size_t kMostFindings = 50;
  if (session().test.result.findings.size() >= kMostFindings) return;
  const auto source = submittedFiles().find(file);
  const Strings lines = source == submittedFiles().end() ? Strings() : splitLines(source->second);
  const bool placed = line >= 1 && static_cast<size_t>(line) <= lines.size();
  session().test.result.findings.push_back(
      {printable(file), line, excerpt(message, 1000), placed ? excerpt(lines[line - 1], 200) : ""});
}

void remark(const std::string& text) {
  constexpr size_t kMostRemarks = 3;
  Strings& remarks = session().evidence.remarks;
  if (remarks.size() < kMostRemarks && !contains(remarks, text)) remarks.push_back(text);
}

void flagForReview(const std::string& reason) {
  Strings& review = session().evidence.review;
  if (std::string text = excerpt(reason, 1000); !contains(review, text)) review.push_back(text);
}

}  // namespace parlor

#include "tools/suite/session.h"

#include <fcntl.h>

#include <algorithm>
#include <cmath>

#include "tools/suite/state.h"

namespace parlor {
namespace {

std::string setting(const char* name) {
  std::string value = environmentVariable(name);
  if (value.empty()) throw UsageError("A suite is started by `parlor grade` or `parlor verify`.");
  return value;
}

class DeclaredTest : public testing::Test {
 public:
  explicit DeclaredTest(std::function<void()> body) : body_(std::move(body)) {}
  void TestBody() override { body_(); }

 private:
  std::function<void()> body_;
};

}  // namespace

State::State()
    : exercise(loadExercise(setting("PARLOR_EXERCISE"))),
      exerciseHash(setting("PARLOR_EXERCISE_HASH")),
      cache(setting("PARLOR_CACHE")),
      sandbox(Isolation::named(setting("PARLOR_ISOLATION")), setting("PARLOR_JOB")),
      submission(readFolder(setting("PARLOR_SUBMISSION"))),
      compiler(exercise, sandbox, cache, setting("PARLOR_COMPILER"), setting("PARLOR_HEADERS")) {}

State& state() {
  static State state;
  return state;
}

const Exercise& currentExercise() { return state().exercise; }
const Files& submittedFiles() { return state().submission; }
const Files& starterFiles() { return state().exercise.starter; }
std::string exerciseFile(const std::string& path) {
  return readFile(state().exercise.folder / path);
}

std::string rememberForClass(const std::string& key, const std::function<std::string()>& make) {
  try {
    return state().cache.remember(cat(state().exerciseHash, setting("PARLOR_COMPILER"), key), make);
  } catch (const Failure& failure) {
    throw UsageError("The reference solution does not work:\n" + failure.message());
  }
}

Outcome runTool(const Strings& arguments, const Files& files, const Strings& environment,
                const std::vector<fs::path>& readable) {
  const TemporaryFolder folder(state().sandbox.folder(), "tool-");
  writeFolder(folder.path(), files);
  const fs::path libraries = kitPath("libraries");
  std::vector<fs::path> granted = readable;
  const bool packaged = arguments.at(0).starts_with(libraries.string());
  if (packaged) granted.insert(granted.end(), {libraries, arguments.at(3)});
  Command command =
      state().sandbox.tool(arguments, folder.path(), toolLimits(currentExercise().rubric), granted);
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

void registerTest(const Task& task, const std::string& name, std::function<void()> body) {
  // As a plain testing::Test, so that it may share a task with the suite's own TESTs.
  testing::RegisterTest(
      task.id.c_str(), name.c_str(), nullptr, nullptr, __FILE__, __LINE__,
      [body = std::move(body)]() -> testing::Test* { return new DeclaredTest(body); });
}

void credit(double fraction) {
  if (std::isnan(fraction) || fraction < 0 || fraction > 1)
    throw std::invalid_argument("credit() takes 0 to 1");
  state().credit = fraction;
}

void addFinding(const std::string& file, int line, const std::string& message) {
  constexpr size_t kMostFindings = 50;
  if (state().test.findings.size() >= kMostFindings) return;
  const auto source = submittedFiles().find(file);
  const Strings lines = source == submittedFiles().end() ? Strings() : splitLines(source->second);
  const bool placed = line >= 1 && static_cast<size_t>(line) <= lines.size();
  state().test.findings.push_back(
      {printable(file), line, excerpt(message, 1000), placed ? excerpt(lines[line - 1], 200) : ""});
}

void flagForReview(const std::string& reason) {
  Strings& review = state().result.review;
  if (std::string text = excerpt(reason, 1000); !contains(review, text)) review.push_back(text);
}

}  // namespace parlor

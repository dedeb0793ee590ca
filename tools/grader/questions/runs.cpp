#include "tools/grader/questions/runs.h"

#include <algorithm>
#include <sstream>

#include "tools/engine/base/tokens.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

constexpr size_t kMostBuilds = 3;
constexpr size_t kMostRunsOfATest = 10;

RunOptions withChange(RunOptions options, size_t change) {
  append(options.environment, {cat("PARLOR_CHANGE=", change), "PARLOR_STEPS=3000000"});
  return options;
}

// Null if the traced code does not build. Grading fills a variable that is never set with a
// pattern.
const Build* tracedBuild(const Build& original, const TracedCode& code, bool fillsWithZeros) {
  const std::string fill =
      fillsWithZeros ? "#pragma GCC optimize(\"trivial-auto-var-init=zero\")\n" : "";
  BuildRequest request = original.request;
  for (const auto& [name, text] : code.files) {
    if (request.files.contains(name) && !request.trusted.contains(name))
      request.files[name] = replaceAll(text, kPreludeStart, cat(fill, kPreludeStart));
  }
  request.trusted[kTracedMark] = fill;
  try {
    return build(original.program.recipe, request).build;
  } catch (const Failure&) {
    return nullptr;
  }
}

// Whether anything but its input may decide what the program does.
bool hasOtherSources() {
  static const Strings kWords = splitWords(
      "rand random random_device mt19937 mt19937_64 default_random_engine drand48 lrand48 "
      "getrandom arc4random_uniform time clock chrono "
      "getpid getenv fopen freopen open ifstream fstream filesystem thread pthread_create fork");
  return std::ranges::any_of(submittedFiles(), [](const auto& file) {
    if (!isSource(file.first) && !isHeader(file.first)) return false;
    return std::ranges::any_of(tokensOf(file.second),
                               [](const Token& it) { return contains(kWords, it.text); });
  });
}

std::string describeInput(const RecordedRun& run) {
  constexpr size_t kLongest = 60;
  const std::string text = run.keys ? join(*run.keys, "") : run.input;
  const std::string arguments = join(run.options.arguments, " ");
  const Strings lines = splitLines(text);
  if (text.size() + arguments.size() > kLongest || lines.size() > 6 || printable(text) != text)
    return "";
  Strings quoted;
  for (const std::string& line : lines) quoted.push_back(quote(line));
  std::string words =
      lines.empty() ? "no input"
                    : cat("the input line", lines.size() > 1 ? "s " : " ", join(quoted, ", "));
  if (!text.empty() && !text.ends_with('\n')) words += " (no Enter)";
  quoted.clear();
  for (const std::string& argument : run.options.arguments) quoted.push_back(quote(argument));
  return arguments.empty() ? words : cat("the arguments ", join(quoted, " "), " and ", words);
}

void readTrace(TracedRun& traced, size_t sites) {
  std::istringstream lines(traced.screen.trace);
  char kind = 0;
  for (TraceEvent event; lines >> kind >> event.site >> event.value && event.site < sites;) {
    event.isValue = kind == 'V';
    if (traced.isWhole()) traced.events.push_back(event);
    traced.sites.insert(event.site);
  }
}

bool brokeDown(const TestResult& test) {
  return test.verdict == "crash" || test.verdict.ends_with(" limit");
}

// Those that most runs use.
std::map<const Build*, const Build*> tracedBuilds(const TracedCode& code) {
  std::vector<std::pair<const Build*, size_t>> uses;
  for (const auto& [task, records] : session().records) {
    for (const TestRecord& record : records) {
      if (!record.isOfStudentsCode || record.runs.empty() || brokeDown(record.result)) continue;
      const Build* const used = record.runs[0].build;
      auto entry = std::ranges::find(uses, used, [](const auto& it) { return it.first; });
      if (entry == uses.end()) entry = uses.insert(entry, {used, 0});
      ++entry->second;
    }
  }
  std::ranges::stable_sort(uses, std::greater(), [](const auto& it) { return it.second; });
  uses.resize(std::min(uses.size(), kMostBuilds));
  std::map<const Build*, const Build*> builds;
  for (const auto& [original, count] : uses) builds[original] = tracedBuild(*original, code, false);
  return builds;
}

}  // namespace

Screen runChanged(const TracedRun& traced, size_t change) {
  RecordedRun again = traced.run.apart();
  again.options = withChange(again.options, change);
  const Command command = commandToRun(again);
  std::string text;
  Outcome outcome;
  if (again.keys) {
    Dialogue dialogue(command);
    text = dialogue.reply();
    for (const std::string& keys : *again.keys) {
      if (!dialogue.waiting()) break;
      dialogue.send(keys);
      text += keys + dialogue.reply();
    }
    outcome = dialogue.outcome();
  } else {
    outcome = run(command, again.input);
    text = outcome.output;
  }
  const bool isSound = outcome.kind == Outcome::Kind::kExited && outcome.status != kTooManySteps;
  return {splitLines(text), isSound, filesLeft(command, outcome)[kTraceFile]};
}

bool isForeseeable(const TracedCode& code, const TracedRun& traced, size_t change,
                   const Screen& screen) {
  TracedRun other = {traced.run};
  other.run.build = tracedBuild(*traced.run.build, code, true);
  if (other.run.build == nullptr) return false;
  const Screen zeroed = runChanged(other, change);
  return zeroed.isSound && zeroed.lines == screen.lines && zeroed.trace == screen.trace;
}

bool failsWhenChanged(const TracedRun& traced, size_t change) {
  const Screen screen = runChanged(traced, change);
  return screen.isSound && !runLinkedTest(traced.run.build->program, traced.run.linkedTests.at(0),
                                          withChange(declaredOptions(), change))
                                .passed;
}

std::vector<TracedRun> traceRuns(const TracedCode& code) {
  std::map<const Build*, const Build*> builds = tracedBuilds(code);
  const bool isDetermined = !hasOtherSources();
  std::vector<TracedRun> all;
  for (const Task& task : currentRubric().tasks) {
    for (const TestRecord& record : session().records[task.id]) {
      if (!record.isOfStudentsCode || brokeDown(record.result)) continue;
      for (size_t i = 0; i < std::min(record.runs.size(), kMostRunsOfATest); ++i) {
        TracedRun traced = {record.runs[i], task.id, sentenceFromName(record.result.name),
                            record.result.fraction == 1};
        const BuildRequest& original = traced.run.build->request;
        if ((traced.run.build = builds[traced.run.build]) == nullptr) continue;
        const bool mayBeShown = record.result.visible || task.show >= Show::kFirst;
        if (isDetermined && mayBeShown && original.trusted.empty() && original.secret.empty() &&
            original.framework == nullptr)
          traced.input = describeInput(traced.run);
        traced.screen = runChanged(traced, 0);
        readTrace(traced, code.sites.size());
        if (!traced.input.empty() &&
            !(traced.screen.isSound && isForeseeable(code, traced, 0, traced.screen)))
          traced.input.clear();
        all.push_back(std::move(traced));
      }
    }
  }
  return all;
}

}  // namespace parlor

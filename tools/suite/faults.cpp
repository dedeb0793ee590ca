// `reruns` and `fails_on`, which both go over what the tests have done.
#include "tools/engine/explain/faults.h"

#include <algorithm>
#include <cstdlib>

#include "tools/engine/base/tokens.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

using Faults = std::vector<FoundFault>;

constexpr int kMostSearches = 2;
constexpr size_t kMostRunsOfATest = 5;  // A referee may play hundreds of games.

bool hasValgrind() {
  try {
    return !findTool("valgrind").empty();
  } catch (const UsageError&) {
    return false;
  }
}

// Nothing if the tool did not see the run through.
std::optional<Faults> watch(const RecordedRun& run, Instrument instrument) {
  const Repeated again = repeat(run, rebuild(*run.build, instrument));
  std::string log;
  bool printsOnly = true;
  for (const auto& [name, text] : again.files) {
    if (name.starts_with(kFaultLog)) log += text;
    const bool wasGiven =
        run.options.files.contains(name) || session().job.exercise.data.contains(name);
    printsOnly &= wasGiven || name.starts_with('.');
  }
  const Faults faults =
      faultsIn(log, submittedFiles(), printsOnly && !run.keys && run.linkedTests.empty());
  const bool broke = again.outcome.kind != Outcome::Kind::kExited;
  const bool finished = instrument == Instrument::kRaces
                            ? !contains(log, "FATAL")
                            : run.keys || contains(log, "ERROR SUMMARY");
  const bool foundNone =
      std::ranges::count(faults, Fault::kStray, &FoundFault::kind) == std::ssize(faults);
  return foundNone && (broke || !finished) ? std::nullopt : std::optional(faults);
}

std::string explain(const FoundFault& fault) {
  std::string variable;
  if (fault.kind == Fault::kUnset && isSource(fault.place.file)) {
    Compiler& compiler = session().compiler;
    compiler.setSources(requestOf({}).files, {});
    variable =
        unsetVariable(fault, compiler.compile(fault.place.file, Instrument::kUnsetNames).messages,
                      submittedFiles());
  }
  return explainFault(fault, variable, submittedFiles());
}

void remarkOn(const FoundFault& fault) {
  if (fault.place.line > 0) remark(explain(fault));
}

// Under valgrind it takes a second just to start, so a file's tests are first tried all at once.
bool areCleanTogether(const std::vector<TestRecord*>& records, Instrument instrument) {
  RecordedRun together = {.options = declaredOptions()};
  for (const TestRecord* record : records) {
    for (const RecordedRun& run : record->runs) {
      if (!record->body || run.linkedTests.empty() ||
          (together.build != nullptr && run.build != together.build))
        return false;
      together.build = run.build;
      append(together.linkedTests, run.linkedTests);
    }
  }
  if (together.linkedTests.size() < 2) return false;
  together.options = optionsToRun(*together.build, together.linkedTests, together.options);
  const std::optional<Faults> faults = watch(together, instrument);
  return faults && faults->empty();
}

void failOnFaults(const Task& task, TestRecord& record, Instrument instrument) {
  static const std::map<Fault, std::string> kVerdicts = {
      {Fault::kLeak, "memory leak"}, {Fault::kUnset, "unset value"}, {Fault::kRace, "data race"}};
  for (size_t i = 0; i < std::min(record.runs.size(), kMostRunsOfATest); ++i) {
    const std::optional<Faults> faults = watch(record.runs[i], instrument);
    if (!faults) {
      flagForReview(cat("In ", task.id, ", the search for faults did not finish, so \"",
                        record.result.name, "\" passed unexamined."));
    }
    for (const FoundFault& fault : faults.value_or(Faults())) {
      if (!task.failsOn.contains(fault.kind)) {
        remarkOn(fault);
      } else if (record.result.fraction > 0) {
        markFailed(record.result, Failure(explain(fault), kVerdicts.at(fault.kind)));
      }
    }
    if (record.result.fraction == 0) return;
  }
}

void examine(const Task& task, Instrument instrument) {
  std::vector<TestRecord*> passed;
  for (TestRecord& record : session().records[task.id]) {
    if (record.result.fraction > 0 && record.isOfStudentsCode && !record.runs.empty())
      passed.push_back(&record);
  }
  if (passed.empty()) return;
  session().test = {.conditions = passed[0]->conditions};
  if (areCleanTogether(passed, instrument)) return;
  for (TestRecord* record : passed) {
    session().test = {.conditions = record->conditions};
    failOnFaults(task, *record, instrument);
  }
}

// Whether the text has a number near 0xFEFEFEFE, with which g++ is told to fill unset variables.
bool showsTheFiller(const std::string& text) {
  return std::ranges::any_of(splitWords(text), [](const std::string& word) {
    constexpr long long kFiller = -16843010;
    constexpr long long kNear = 10000;
    const size_t start = word.find("-168");
    if (start == std::string::npos) return false;
    return std::abs(std::strtoll(word.c_str() + start, nullptr, 10) - kFiller) < kNear;
  });
}

// A program with an unset variable often works at home, so its student is told of it.
void searchBehindFailure(const Task& task) {
  std::vector<TestRecord>& records = session().records[task.id];
  const auto failed =
      std::ranges::find_if(records, [](const TestRecord& it) { return it.result.isFailure(); });
  if (failed == records.end() || !failed->isOfStudentsCode) return;
  if (showsTheFiller(failed->result.message)) {
    failed->result.message +=
        "\nA number near -16843010 comes from a variable that was never given a value. Here such "
        "variables start at that, so that they show. Give it a value where you declare it.";
  }
  if (failed->runs.empty() || !hasValgrind()) return;
  // A loop without end would take thirty times as long, and code that is missing has no fault.
  const std::string& verdict = failed->result.verdict;
  if (verdict == kDoesNotCompile || verdict == "skipped" || !isAttempted(task.id)) return;
  // `check` shows one failure, and the student is waiting.
  if (session().searches >= (isPreview() ? 1 : kMostSearches)) return;
  ++session().searches;
  Task brief = {.limits =
                    failed->conditions != nullptr ? failed->conditions->limits : std::nullopt};
  if (verdict.ends_with(" limit")) {
    brief.limits = brief.limits.value_or(currentRubric().limits);
    brief.limits->cpuSeconds = 0.01;
  }
  session().test = {.conditions = &brief};
  for (const FoundFault& fault :
       watch(failed->runs.back(), Instrument::kValgrind).value_or(Faults())) {
    if (fault.kind == Fault::kStray && verdict != "crash") remarkOn(fault);
    if (fault.kind != Fault::kUnset || fault.place.line + fault.origin.line == 0) continue;
    failed->result.message += '\n' + explain(fault);
    session().searches = kMostSearches;
  }
  session().test = {};
}

TestRecord rerun(const TestRecord& earlier, const Task& task) {
  TestRecord& test = session().test;
  test = earlier;
  test.result.visible = earlier.result.visible && !task.visible.empty();
  if (!task.limits && !task.realClock) return test;  // It would do just the same.
  test.conditions = &task;
  try {
    if (earlier.body) {
      test.runs.clear();
      earlier.body();
    }
    for (size_t i = 0; !earlier.body && i < earlier.runs.size(); ++i) {
      if (const std::optional<Failure> failure = breakdownOf(earlier.runs[i]))
        throw Failure(*failure);
    }
  } catch (const Failure& failure) {
    markFailed(test.result, failure);
  }
  return test;
}

}  // namespace

void rerunPassedTests(const Task& task) {
  std::map<std::string, std::vector<TestRecord>>& records = session().records;
  bool anyRan = false;
  bool anyPassed = false;
  for (const std::string& id : task.reruns) {
    for (const TestRecord& earlier : records[id]) {
      if (earlier.result.decisive) continue;
      anyRan = true;
      if (earlier.result.fraction < 1 || earlier.runs.empty()) continue;
      anyPassed = true;
      records[task.id].push_back(rerun(earlier, task));
      records[task.id].back().result.name.insert(0, id + ": ");
    }
  }
  if (!anyRan || anyPassed) return;
  const std::string why = cat("This task goes over the tests of ", join(task.reruns, " and "),
                              " that pass, and none does yet.");
  records[task.id].push_back({{"has a test to run again", 0, "failed", why}});
}

void lookForFaults(const Task& task) {
  try {
    if (!session().job.marksOnly) searchBehindFailure(task);
  } catch (const Failure&) {  // It does not build that way, which takes nothing from the grade.
  }
  const bool needsValgrind =
      task.failsOn.contains(Fault::kLeak) || task.failsOn.contains(Fault::kUnset);
  if (needsValgrind && session().job.isPreview && !hasValgrind()) {
    session().records.erase(task.id);  // Left to grading.
    return;
  }
  try {
    if (needsValgrind) examine(task, Instrument::kValgrind);
    if (task.failsOn.contains(Fault::kRace)) examine(task, Instrument::kRaces);
  } catch (const Failure& failure) {
    throw std::runtime_error("It builds, but not with the tool that looks for faults:\n" +
                             failure.message());
  }
}

}  // namespace parlor

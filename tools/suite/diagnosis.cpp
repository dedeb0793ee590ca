// Looks for what makes a program fail here though it works at home: a call that was refused, or an
// unset variable.
#include <algorithm>

#include "tools/engine/explain/refusals.h"
#include "tools/suite/declared.h"
#include "tools/suite/watching.h"

namespace parlor {
namespace {

constexpr int kMostSearches = 2;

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

// Nothing where it does not build for valgrind, which takes nothing from the grade.
Faults faultsBehind(const TestRecord& failed) {
  RecordedRun run = failed.runs.back();
  // A loop without end would take thirty times as long.
  if (failed.result.verdict.ends_with(" limit")) run.conditions.limits.cpuSeconds = 0.01;
  run.conditions.realClock = false;
  // This input is shown anyway, and what this run prints is not.
  const bool sharedFiles = session().evidence.sharedFiles;
  Faults faults;
  try {
    faults = faultsOf(run, Instrument::kValgrind).value_or(Faults());
  } catch (const Failure&) {
  }
  session().evidence.sharedFiles = sharedFiles;
  return faults;
}

void nameRefusals(TestRecord& failed) {
  Refused all;
  for (const RecordedRun& run : failed.runs) {
    append(all.calls, run.refused->calls);
    append(all.paths, run.refused->paths);
  }
  const std::string text = explainRefusals(all.calls, all.paths);
  if (!text.empty()) failed.result.message = trim(failed.result.message) + '\n' + text;
}

}  // namespace

void diagnoseFirstFailure(const Task& task) {
  std::vector<TestRecord>& records = session().records[task.id];
  for (TestRecord& record : records) {
    if (record.result.fraction < 1 && record.isOfStudentsCode) nameRefusals(record);
  }
  const auto failed =
      std::ranges::find_if(records, [](const TestRecord& it) { return it.result.isFailure(); });
  if (failed == records.end() || !failed->isOfStudentsCode) return;
  TestResult& result = failed->result;
  if (showsTheFiller(result.message)) {
    result.message +=
        "\nA number near -16843010 comes from a variable that was never given a value. Here such "
        "variables start at that, so that they show. Give it a value where you declare it.";
  }
  // Code that is missing has no fault.
  const bool lacksCode =
      result.verdict == kDoesNotCompile || result.verdict == "skipped" || !isAttempted(task.id);
  if (failed->runs.empty() || lacksCode || !hasTool("valgrind")) return;
  // Under valgrind the program could leave a secret input in a shared folder.
  if (task.show < Show::kFirst && !session().confinement.isAlwaysPrivate()) return;
  // `check` shows one failure, and the student is waiting.
  if (session().searches >= (isPreview() ? 1 : kMostSearches)) return;
  ++session().searches;
  for (const FoundFault& fault : faultsBehind(*failed)) {
    if (fault.kind == Fault::kStray && result.verdict != "crash") remarkOn(fault);
    if (fault.kind != Fault::kUnset || fault.place.line + fault.origin.line == 0) continue;
    result.message += '\n' + describeFault(fault);
    session().searches = kMostSearches;
  }
}

}  // namespace parlor

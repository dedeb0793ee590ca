// `fails_on`: looks for leaks, races and unset values in the runs of the tests that passed.
#include <algorithm>

#include "tools/suite/declared.h"
#include "tools/suite/programs.h"
#include "tools/suite/watching.h"

namespace parlor {
namespace {

constexpr size_t kMostRunsOfATest = 5;  // A referee may play hundreds of games.

// Under valgrind it takes a second just to start, so a file's tests are first tried all at once.
bool areCleanTogether(const std::vector<TestRecord*>& records, Instrument instrument) {
  RecordedRun together = {.conditions = records[0]->conditions, .options = declaredOptions()};
  for (const TestRecord* record : records) {
    for (const RecordedRun& run : record->runs) {
      if (!record->body || run.linkedTests.empty() || run.build->request.framework->runsAlone ||
          (together.build != nullptr && run.build != together.build))
        return false;
      together.build = run.build;
      append(together.linkedTests, run.linkedTests);
    }
  }
  if (together.linkedTests.size() < 2) return false;
  together.options = optionsToRun(*together.build, together.linkedTests, together.options);
  const std::optional<Faults> faults = faultsOf(together, instrument);
  return faults && faults->empty();
}

void failOnFaults(const Task& task, TestRecord& record, Instrument instrument) {
  static const std::map<Fault, std::string> kVerdicts = {
      {Fault::kLeak, "memory leak"}, {Fault::kUnset, "unset value"}, {Fault::kRace, "data race"}};
  for (size_t i = 0; i < std::min(record.runs.size(), kMostRunsOfATest); ++i) {
    const std::optional<Faults> faults = faultsOf(record.runs[i], instrument);
    if (!faults) {
      record.result.undecided = true;
      session().evidence.unexamined.push_back(cat(task.id, ": ", record.result.name));
      flagForReview(cat("In ", task.id, ", the search for faults did not finish, so \"",
                        record.result.name, "\" passed unexamined."));
    }
    for (const FoundFault& fault : faults.value_or(Faults())) {
      if (!task.failsOn.contains(fault.kind)) {
        remarkOn(fault);
      } else if (record.result.fraction > 0) {
        markFailed(record.result, Failure(describeFault(fault), kVerdicts.at(fault.kind)));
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
  if (passed.empty() || areCleanTogether(passed, instrument)) return;
  for (TestRecord* record : passed) failOnFaults(task, *record, instrument);
}

}  // namespace

void lookForFaults(const Task& task) {
  const bool needsValgrind =
      task.failsOn.contains(Fault::kLeak) || task.failsOn.contains(Fault::kUnset);
  if (needsValgrind && session().job.isPreview && !hasTool("valgrind")) {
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

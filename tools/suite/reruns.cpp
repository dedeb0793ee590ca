// `reruns`: the passed tests of earlier tasks, under this task's limits and clock.
#include <utility>

#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// A test that the rubric declares runs again whole. Of a suite's own test only the runs can.
TestRecord rerun(TestRecord test, const Task& task) {
  test.result.visible &= !task.visible.empty();
  if (!task.limits && !task.realClock) return test;  // It would do just the same.
  test.conditions = conditionsOf(&task);
  if (test.body) return runAgain(std::move(test));
  for (RecordedRun& run : test.runs) run.conditions = test.conditions;
  for (const RecordedRun& run : test.runs) {
    if (const std::optional<Failure> failure = breakdownOf(run)) {
      markFailed(test.result, *failure);
      break;
    }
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
      records[task.id].back().result.name.insert(0, rerunPrefix(id));
    }
  }
  if (!anyRan || anyPassed) return;
  const std::string why = cat("This task runs the tests of ", join(task.reruns, " and "),
                              " again, once they pass. None passes yet.");
  records[task.id].push_back({{"has a test to run again", 0, "failed", why}});
}

}  // namespace parlor

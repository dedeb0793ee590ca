#include "tools/suite/tours.h"

#include <algorithm>

#include "tools/engine/explain/places.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// For the sanitizers to start, and to look up the line.
constexpr double kSecondsForAReport = 1;

std::function<std::vector<Tour>()>& suitesTours() {
  static std::function<std::vector<Tour>()> tours;
  return tours;
}

// How a tour went wrong under the sanitizers.
struct Misstep {
  std::string place;  // Empty if they could not tell.
  Failure failure;
  bool crashesAnyway = false;  // So the tests have seen it.
};

Misstep unexamined(const std::string& why) {
  return {"", Failure("We could not check your program for memory errors, so a person will look "
                      "at it.\n" +
                          why,
                      std::string(kExcused))};
}

std::optional<Misstep> misstepOn(const Tour& tour) {
  session().test = {.conditions = conditionsOf(currentRubric().findTask(tour.task))};
  Outcome::Kind plain = Outcome::Kind::kExited;
  if (!isAttempted(tour.task) || !passes([&] { plain = tour.play().outcome().kind; })) return {};
  RecordedRun run = session().test.runs.back();
  run.options.cpuSeconds = kSecondsForAReport;
  if (plain == Outcome::Kind::kExited) run.options.cpuSeconds += run.conditions.limits.cpuSeconds;
  try {
    Dialogue again = play(rebuild(*run.build, Instrument::kSanitizers), run.options);
    for (const std::string& typed : *run.keys) {
      if (again.waiting()) again.send(typed);
    }
    if (again.outcome().kind != Outcome::Kind::kCrashed) return {};
    const Failure failure = again.failure("it to run without this error, which `./play` shows too");
    const Misstep misstep = {crashPlace(again.outcome()), failure,
                             plain == Outcome::Kind::kCrashed};
    return misstep.place.empty() && !misstep.crashesAnyway ? unexamined(failure.message())
                                                           : misstep;
  } catch (const Failure& failure) {
    return unexamined(failure.message());
  }
}

// It has a failure, and one more would still cost something.
bool isPartlyLost(const std::string& id) {
  std::vector<TestResult> results = resultsOf(id);
  std::ranges::copy(session().shared.othersResults(id), std::back_inserter(results));
  const Task& task = *currentRubric().findTask(id);
  const auto passed = [](const TestResult& it) { return it.fraction == 1; };
  return task.partial && !task.extraCredit &&
         std::ranges::any_of(results, &TestResult::isFailure) &&
         std::ranges::any_of(results, passed);
}

// The first of the task's missteps that no earlier tour makes too. It plays those tours itself,
// as under `check` their tasks may belong to other processes.
std::optional<Misstep> ownMisstep(const std::string& task) {
  static const std::vector<Tour> kTours = [] {
    std::vector<Tour> tours;
    passes([&] { tours = suitesTours()(); });
    // The line may be the very cause of a task's failure, and must not cost a second task.
    std::ranges::stable_partition(tours, [](const Tour& it) { return isPartlyLost(it.task); });
    return tours;
  }();
  static std::map<size_t, std::optional<Misstep>> taken;
  const auto misstepAt = [](size_t index) {
    if (!taken.contains(index)) taken[index] = misstepOn(kTours[index]);
    return taken[index];
  };
  for (size_t i = 0; i < kTours.size(); ++i) {
    std::optional<Misstep> own = kTours[i].task == task ? misstepAt(i) : std::nullopt;
    for (size_t earlier = 0; own && earlier < i; ++earlier) {
      const std::optional<Misstep> other = misstepAt(earlier);
      if (other && other->place == own->place) own.reset();
    }
    if (own && !own->crashesAnyway) return own;
  }
  return {};
}

}  // namespace

bool takeTours(std::function<std::vector<Tour>()> tours) {
  suitesTours() = std::move(tours);
  return true;
}

std::string crashPlace(const Outcome& outcome) {
  if (outcome.kind != Outcome::Kind::kCrashed) return "";
  const std::string printed = outcome.output + outcome.errors;
  const size_t start = printed.size() - std::min(printed.size(), kMostBytes);
  for (const std::string& line : boundedLines(printed.substr(start))) {
    if (const Place place = placeIn(line, submittedFiles()); place.line > 0)
      return cat(place.file, ':', place.line);
  }
  return "";
}

void chargeUndefinedBehaviour(const Task& task) {
  std::vector<TestRecord>& records = session().records[task.id];
  if (!suitesTours() || records.empty()) return;
  const std::optional<Misstep> misstep = ownMisstep(task.id);
  if (!misstep) return;
  TestResult result = {.name = "HasNoUndefinedBehaviour", .fraction = 1, .visible = true};
  markFailed(result, misstep->failure);
  if (result.undecided) result.fraction = 1;
  // First, so that it is the failure which is shown: it may be the cause of the others.
  records.insert(records.begin(), {result});
}

}  // namespace parlor

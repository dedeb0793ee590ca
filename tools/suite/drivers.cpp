// `script`: the course's own program runs the student's, and reports on them.
#include <fcntl.h>

#include <algorithm>

#include "tools/engine/base/pattern.h"
#include "tools/engine/model/submission.h"
#include "tools/engine/process/child.h"
#include "tools/engine/process/interpreter.h"
#include "tools/suite/declared.h"
#include "tools/suite/launches.h"
#include "tools/suite/programs.h"
#include "tools/suite/reports.h"

namespace parlor {
namespace {

// One run of a script.
struct Drive {
  std::vector<Reported> tests;
  std::vector<RecordedRun> runs;
  std::optional<Failure> cause;  // A program that did not build, or the first that broke down.
  Strings changedFiles;
  std::string errors;  // The script's own.
};

// The exercise's data, and of the student's only what the rubric asks for.
void furnish(const fs::path& folder, const Driver& driver) {
  const Exercise& exercise = session().job.exercise;
  Files files = declaredOptions().files;
  std::erase_if(files, [&](const auto& it) {
    return !exercise.starter.contains(it.first) &&
           !contains(exercise.rubric.expectedFiles, it.first);
  });
  // Its `make` must not run a student's Makefile unconfined.
  files.erase(buildFileIn(files, exercise));
  for (const auto& [name, bytes] : exercise.data) files[name] = withPlainLineEnds(bytes);
  for (const auto& [name, bytes] : driver.files) files[name] = bytes;
  writeFolder(folder, files);
  for (const auto& [name, bytes] : files) {
    if (contains(exercise.executables, name) || contains(driver.executables, name))
      fs::permissions(folder / name, fs::perms::owner_all);
  }
  if (!driver.report.empty()) fs::create_directories((folder / driver.report).parent_path());
}

Command commandToDrive(const Driver& driver, const fs::path& place) {
  furnish(place / "work", driver);
  // The programs are built already.
  writeFile(place / "bin/make", "#!/bin/sh\n");
  fs::permissions(place / "bin/make", fs::perms::owner_all);
  Strings arguments = interpreterFor(driver.file, driver.files.at(driver.file));
  arguments.push_back("./" + driver.file);
  append(arguments, driver.arguments);
  Command command = instructorsCommand(arguments, place / "work");
  command.environment->at(0) = cat("PATH=", place.string(), "/bin:", kSystemPath);
  command.limits.cpuSeconds *= 2;
  return command;
}

// What each match of a pattern has in its brackets.
Strings matchesIn(const std::string& printed, const std::string& expression) {
  const Pattern pattern(expression);
  Strings groups;
  for (auto it = pattern.find(printed); it;
       it = pattern.find(printed, std::max(it->end, it->start + 1)))
    groups.push_back(it->group);
  return groups;
}

std::optional<std::vector<Reported>> scoreIn(const std::string& printed, const Driver& driver) {
  const Strings scores = matchesIn(printed, driver.scorePattern);
  const Strings numbers =
      matchesIn(scores.empty() ? "" : scores.back(), R"((-?[0-9]+(\.[0-9]+)?))");
  if (numbers.empty()) return std::nullopt;
  return {
      {{.name = "score",
        .share = std::clamp(parseNumber(numbers[0]).value_or(0) / driver.outOf.value(), 0.0, 1.0),
        .message = "The test script printed:\n" + indent(excerptOfEnds(trim(printed), 3000), 2)}}};
}

// A test that is not named as passed has failed, and the lines that have its name may say why.
std::optional<std::vector<Reported>> passesIn(const std::string& printed, const Driver& driver) {
  if (trim(printed).empty()) return std::nullopt;
  std::vector<Reported> tests;
  for (const std::string& name : matchesIn(printed, driver.passPattern)) {
    if (!contains(namesIn(tests), name)) tests.push_back({.name = name, .share = 1});
  }
  for (const std::string& name : driver.reported) {
    if (contains(namesIn(tests), name)) continue;
    Strings lines = splitLines(printed);
    std::erase_if(lines,
                  [&](const std::string& it) { return findPhrase(it, name) == std::string::npos; });
    tests.push_back({.name = name, .message = excerpt(join(lines, "\n"), 1000)});
  }
  return tests;
}

std::optional<std::vector<Reported>> reportOf(const Driver& driver, const Command& command,
                                              const Outcome& outcome) {
  const std::string printed = stripTerminalCodes(outcome.output);
  if (!driver.scorePattern.empty()) return scoreIn(printed, driver);
  if (!driver.passPattern.empty()) return passesIn(printed, driver);
  if (!driver.report.empty()) {
    const fs::path file = command.folder / driver.report;
    return fs::is_regular_file(file) ? readReport(readFile(file)) : std::nullopt;
  }
  const std::vector<Reported> tests = readTap(printed);
  return tests.empty() && !hasTapPlan(printed) ? std::nullopt : std::optional(tests);
}

// Null for one that does not build. Throws that failure if none does.
std::map<std::string, const Program*> buildAll(Drive& drive) {
  std::map<std::string, const Program*> programs;
  for (const auto& [name, entry] : currentRubric().programs) {
    try {
      programs[name] = &build(recipeFor(name));
    } catch (const Failure& failure) {
      programs[name] = nullptr;
      if (!drive.cause) drive.cause = failure;
    }
  }
  if (std::ranges::all_of(programs, [](const auto& it) { return it.second == nullptr; }))
    throw Failure(*drive.cause);
  return programs;
}

Drive driveAfresh(const Driver& driver) {
  Drive drive;
  const auto programs = buildAll(drive);
  const TemporaryFolder place(session().job.scratch, "script-");
  const Command command = commandToDrive(driver, fs::canonical(place.path()));
  const Descriptor nothing(check(open("/dev/null", O_RDONLY), "open /dev/null"));
  Pipe output;
  Pipe errors;
  Launches launches(driver, command, output.writer.get(), programs);
  Child script(command, {nothing.get(), output.writer.get(), errors.writer.get(),
                         std::move(output.reader), std::move(errors.reader)});
  while (!script.ended()) {
    launches.acceptNew();
    if (launches.wasBusy()) script.restartClocks();
    script.advance(std::chrono::milliseconds(1));
  }
  bool allEndedWell = !drive.cause;
  for (const auto& [run, outcome] : launches.finish()) {
    drive.runs.push_back(run);
    // Under valgrind a loop without end would take thirty times as long.
    if (outcome.kind == Outcome::Kind::kTime) drive.runs.back().conditions.limits.cpuSeconds = 0.01;
    allEndedWell &= outcome.succeeded();
    if (drive.cause || outcome.kind == Outcome::Kind::kExited) continue;
    const Failure failure = breakdownIn(run, outcome).value();
    drive.cause = Failure(cat("One run of the script went wrong. ",
                              describeArguments(run.options.arguments), failure.message()),
                          failure.verdict());
  }
  drive.changedFiles = launches.changedFiles();

  const Outcome& outcome = script.outcome();
  const auto tests = reportOf(driver, command, outcome);
  // A script may well give up over a program that has failed. Else it is at fault itself.
  if (outcome.kind != Outcome::Kind::kExited ||
      (!tests && (allEndedWell || session().job.prepare))) {
    throw UsageError(cat("The script ", driver.file, " gave no report: it ",
                         describe(outcome, command.limits), '\n',
                         excerptOfEnds(outcome.output + outcome.errors, 2000)));
  }
  drive.tests = tests.value_or(std::vector<Reported>());
  drive.errors = excerptOfEnds(trim(outcome.errors), 1000);
  return drive;
}

// One run serves all its tests, in any task.
const Drive& driveOnce(const Driver& driver) {
  static std::map<std::string, std::pair<Drive, std::exception_ptr>> drives;
  const auto [entry, isNew] = drives.try_emplace(
      cat(driver.file, '\n', join(driver.arguments, "\n"), '\n', join(driver.with, "\n"), '\n',
          driver.report, '\n', driver.scorePattern, driver.passPattern, driver.outOf.value_or(0),
          '\n', keyOf(session().test.conditions)));
  auto& [drive, failure] = entry->second;
  try {
    if (isNew) drive = driveAfresh(driver);
  } catch (...) {
    failure = std::current_exception();
  }
  if (failure) std::rethrow_exception(failure);
  return drive;
}

void takeReportedTest(const Driver& driver, const std::string& name, double weight) {
  TestRecord& record = session().test;
  record.result.weight = weight;
  const Drive& drive = driveOnce(driver);
  const size_t index = std::ranges::find(driver.reported, name) - driver.reported.begin();
  // The script does not say which run was for which test, so they are shared out in order.
  const auto start = [&](size_t test) {
    return drive.runs.begin() +
           static_cast<long>(test * drive.runs.size() / driver.reported.size());
  };
  record.runs.assign(start(index), start(index + 1));

  const Reported* const test = findReported(drive.tests, driver.reported, index);
  double share = test != nullptr ? test->share : 0;
  if (test != nullptr && test->points && weight > 0)
    share = std::clamp(*test->points / weight, 0.0, 1.0);
  if (share == 1) return;
  credit(share);
  std::string message =
      test != nullptr ? test->message : "The test script stopped before this test.";
  if (test == nullptr) record.result.staffNote = drive.errors;
  if (test == nullptr && !drive.cause)
    flagForReview(cat("The script ", driver.file,
                      " did not report every test. Those that it left out have failed."));
  if (test != nullptr && test->isForStaff) record.result.staffNote = std::exchange(message, "");
  if (message.empty()) message = "The test script says that this test failed.";
  if (!drive.cause) throw Failure(message);
  throw Failure(cat(message, '\n', drive.cause->message()),
                test != nullptr ? "failed" : drive.cause->verdict());
}

}  // namespace

void prepareDriver(Task& task) {
  if (!task.driver) return;
  Driver& driver = *task.driver;
  const Drive& drive = driveOnce(driver);
  driver.reported = namesIn(drive.tests);
  const std::set<std::string> changed(drive.changedFiles.begin(), drive.changedFiles.end());
  driver.changedFiles = {changed.begin(), changed.end()};
  driver.tests.clear();
  for (const Reported& test : drive.tests) {
    if (!test.isSkipped && isChosen(test.name, driver.filter))
      driver.tests.emplace_back(test.name, test.points.value_or(test.weight));
  }
}

void registerDriver(const Task& task) {
  if (!task.driver) return;
  for (const auto& test : task.driver->tests) {
    registerTest(task.id, test.first,
                 [&task, &test] { takeReportedTest(*task.driver, test.first, test.second); });
  }
}

}  // namespace parlor

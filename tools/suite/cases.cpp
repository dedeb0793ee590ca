// The cases that a rubric declares.
#include "tools/suite/compare.h"
#include "tools/suite/declared.h"
#include "tools/suite/judge.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

RunOptions optionsOfCase(const Case& test) {
  RunOptions options = declaredOptions();
  // A file that was handed in must not pass for one that was written.
  for (const auto& [name, bytes] : test.written) {
    if (!starterFiles().contains(name)) options.files.erase(name);
  }
  for (const auto& [name, bytes] : test.files) options.files[name] = bytes;
  options.arguments = test.arguments;
  options.executables = test.executables;
  return options;
}

Run runCase(const Program& program, const Case& test) {
  return runProgram(program, test.input, optionsOfCase(test));
}

Failure wrongStatus(int status, int expected) {
  return Failure(cat("It ended with the exit status ", status, ", but we expected ", expected, '.'),
                 "wrong exit status");
}

// All that a case asks besides the standard output and the status.
std::optional<Failure> compareTheRest(Cases how, const Case& test, const Run& run) {
  if (how.scope == Cases::Scope::kNothing) how.scope = Cases::Scope::kWhole;
  for (const auto& [file, contents] : test.written) {
    if (!run.files.contains(file))
      return Failure(cat("It did not write the file ", file, "."), "wrong output");
    if (auto failure = compareOutput(contents, run.files.at(file), how, file)) return failure;
  }
  if (!test.errors) return std::nullopt;
  return compareOutput(*test.errors, run.outcome.errors, how, "the standard error");
}

// The comparison alone, as the cases may be large.
Cases comparisonOf(const Cases& cases) {
  return {.compare = cases.compare,
          .tolerance = cases.tolerance,
          .absoluteTolerance = cases.absoluteTolerance,
          .scope = cases.scope,
          .ignoresCase = cases.ignoresCase};
}

// `ruling` is the judge's, if that has been given already.
std::optional<Failure> failureIn(const Cases& cases, const Case& test, const Run& run,
                                 std::optional<Ruling> ruling) {
  const Outcome& outcome = run.outcome;
  const std::string printed = ruling ? "" : shown("It printed", outcome.output);
  if (run.failure) return Failure(printed + run.failure->message(), run.failure->verdict());
  // Under a judge, as in a contest, any other status than 0 is an error of the program's.
  const std::optional<int> status = cases.judge ? test.status.value_or(0) : test.status;
  const bool hasRightStatus = !status || status == outcome.status;
  if (cases.judge && !hasRightStatus) return wrongStatus(outcome.status, *status);
  if (!cases.judge) {
    if (auto failure = compareOutput(test.output.value(), outcome.output, cases)) return failure;
  }
  if (auto failure = compareTheRest(comparisonOf(cases), test, run)) return failure;
  if (!hasRightStatus) return wrongStatus(outcome.status, *status);
  if (!cases.judge) return std::nullopt;
  if (!ruling) ruling = askJudge(*cases.judge, test, outcome.output);
  if (!ruling->trouble.empty()) throw UsageError(ruling->trouble);
  session().test.result.staffNote = ruling->forStaff;
  if (ruling->share == 1 && trim(ruling->result).empty()) return std::nullopt;
  if (ruling->share == 1) {
    if (test.output->empty() && cases.scope != Cases::Scope::kNothing) {
      throw UsageError(cat("The judge ", cases.judge->path,
                           " leaves an output for a checker. Put what that must be in ",
                           "NAME.out, or add \"compare: nothing\"."));
    }
    return compareOutput(*test.output, ruling->result, cases, "what the judge noted");
  }
  credit(ruling->share);
  return Failure(printed + describeRuling(*ruling), "wrong output");
}

void tryCase(const Task& task, const Case& test) {
  const Cases& cases = *task.cases;
  const Program& program = build(recipeFor(task.program));
  Hearing hearing;
  if (cases.judge && cases.judge->isInteractive) {
    hearing = runWithJudge(*cases.judge, test, program, optionsOfCase(test));
  } else {
    hearing = {.run = runCase(program, test), .story = shown("The input was", test.input)};
  }
  const Run& run = hearing.run;
  const std::optional<Failure> failure = failureIn(cases, test, run, hearing.ruling);
  if (!failure) return;
  std::string message = describeArguments(test.arguments) + hearing.story + failure->message();
  // After a crash, the diagnosis has said what matters of it.
  if (run.outcome.kind != Outcome::Kind::kCrashed && !test.errors) {
    message += '\n' + shown("On standard error, which does not count as output here, it printed",
                            run.outcome.errors);
  }
  throw Failure(message, failure->verdict());
}

// A case may name a file that is nowhere, to see what the program then says.
bool isMeantToBeAbsent(const std::string& file, const Case& test) {
  if (!contains(join(test.arguments, " ") + test.input, file)) return false;
  for (const auto& entry : fs::recursive_directory_iterator(session().job.exercise.folder)) {
    const bool isAnotherCases =
        contains(entry.path().native(), ".files/") || contains(entry.path().native(), ".written/");
    if (entry.path().filename() == fs::path(file).filename() && !isAnotherCases) return false;
  }
  return true;
}

std::string recordedOutput(const Task& task, const std::string& name, const Case& test) {
  Run run = runCase(rebuild(*build(recipeFor(task.program)).build, Instrument::kFileWatch), test);
  if (run.failure)
    throw Failure(cat("In case ", name, ": ", run.failure->message()), run.failure->verdict());
  for (const std::string& file : splitLines(run.files[".unopened"])) {
    if (run.files.contains(file) || isMeantToBeAbsent(file, test)) continue;
    throw Failure(cat("In case ", name, " it could not open ", quote(file),
                      ". List that under \"data\" in exercise.yaml, or put it in ", name,
                      ".files. If it is meant to be absent, give the output in ", name, ".out."));
  }
  return run.outcome.output;
}

}  // namespace

void prepareCases(Task& task) {
  if (!task.cases) return;
  if (task.cases->judge) prepareJudge(*task.cases->judge);
  for (auto& [name, test] : task.cases->byName) {
    if (!test.output) test.output = recordedOutput(task, name, test);
  }
}

void registerCases(const Task& task) {
  if (!task.cases) return;
  for (const auto& [name, test] : task.cases->byName)
    registerTest(task.id, name, [&task, &test = test] { tryCase(task, test); });
}

}  // namespace parlor

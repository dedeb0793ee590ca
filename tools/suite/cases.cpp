// The cases that a rubric declares.
#include "tools/suite/compare.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

constexpr size_t kMostShown = 500;

std::string shown(std::string_view heading, std::string_view text) {
  return trim(text).empty() ? ""
                            : cat(heading, ":\n", indent(trim(excerpt(text, kMostShown)), 4), '\n');
}

Run runCase(const Program& program, const Case& test) {
  RunOptions options = declaredOptions();
  // A file that was handed in must not pass for one that was written.
  for (const auto& [name, bytes] : test.written) {
    if (!starterFiles().contains(name)) options.files.erase(name);
  }
  for (const auto& [name, bytes] : test.files) options.files[name] = bytes;
  options.arguments = test.arguments;
  options.executables = test.executables;
  return runProgram(program, test.input, options);
}

std::optional<Failure> judge(const Cases& how, const Case& test, const Run& run) {
  const Outcome& outcome = run.outcome;
  if (run.failure)
    return Failure(shown("It printed", outcome.output) + run.failure->message(),
                   run.failure->verdict());
  for (const auto& [file, contents] : test.written) {
    if (!run.files.contains(file))
      return Failure(cat("It did not write the file ", file, "."), "wrong output");
    if (auto failure = compareOutput(contents, run.files.at(file), how, file)) return failure;
  }
  if (auto failure = compareOutput(test.output.value(), outcome.output, how)) return failure;
  if (test.errors) {
    if (auto failure = compareOutput(*test.errors, outcome.errors, how, "the standard error"))
      return failure;
  }
  if (!test.status || test.status == outcome.status) return std::nullopt;
  return Failure(cat("It ended with the exit status ", outcome.status, ", but we expected ",
                     *test.status, '.'),
                 "wrong exit status");
}

void tryCase(const Task& task, const Case& test) {
  const Run run = runCase(build(recipeFor(task.program)), test);
  const std::optional<Failure> failure = judge(*task.cases, test, run);
  if (!failure) return;
  std::string message;
  for (const std::string& argument : test.arguments) message += " " + quote(argument);
  if (!message.empty()) message = cat("The arguments were", message, ".\n");
  message += shown("The input was", test.input) + failure->message();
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

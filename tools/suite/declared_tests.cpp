// The cases and dialogues that a rubric declares.
#include "tools/suite/compare.h"
#include "tools/suite/session.h"

namespace parlor {
namespace {

Run runCase(const Task& task, const Case& test) {
  return runProgram(build(recipeFor(task.program)), test.input,
                    {.pinRand = false, .files = test.files, .arguments = test.arguments});
}

std::optional<Failure> judge(const Task& task, const Case& test) {
  const Run run = runCase(task, test);
  if (run.failure && run.outcome.kind == Outcome::Kind::kCrashed && !run.outcome.output.empty()) {
    return Failure(cat("It printed:\n", indent(excerpt(run.outcome.output, 500), 4), '\n',
                       run.failure->message()),
                   run.failure->verdict());
  }
  if (run.failure) return run.failure;
  for (const auto& [file, contents] : test.written) {
    if (!run.files.contains(file))
      return Failure(cat("It did not write the file ", file, "."), "wrong output");
    if (const auto failure = compareOutput(contents, run.files.at(file), *task.cases)) {
      return Failure(replaceAll(failure->message(), " of the output\n", cat(" of ", file, '\n')),
                     failure->verdict());
    }
  }
  return compareOutput(test.output.value(), run.outcome.output, *task.cases);
}

void playScript(const Task& task, const Script& script) {
  using Kind = Script::Step::Kind;
  Dialogue dialogue = play(task.program, {.pinRand = false});
  for (const Script::Step& step : script.steps) {
    if (step.kind == Kind::kExpect) dialogue.expect(step.text, step.hint);
    if (step.kind == Kind::kType) dialogue.type(step.text);
    if (step.kind == Kind::kEndInput) dialogue.endInput();
    if (step.kind == Kind::kEnds) dialogue.expectEnd();
  }
  if (dialogue.brokeDown()) dialogue.fail("it to carry on or end");
}

}  // namespace

void prepareCases(Task& task) {
  if (!task.cases) return;
  for (auto& [name, test] : task.cases->byName) {
    if (test.output) continue;
    const Run run = runCase(task, test);
    if (run.failure) throw Failure(cat("In case ", name, ": ", run.failure->message()));
    test.output = run.outcome.output;
  }
}

void registerCases(const Task& task) {
  if (!task.cases) return;
  for (const auto& [name, test] : task.cases->byName) {
    registerTest(task.id, name, [&task, &test = test] {
      const std::optional<Failure> failure = judge(task, test);
      if (!failure) return;
      std::string given;
      for (const std::string& argument : test.arguments) given += " " + quote(argument);
      if (!given.empty()) given = cat("The arguments were", given, ".\n");
      if (!test.input.empty())
        given += cat("The input was:\n", indent(trim(excerpt(test.input, 500)), 4), '\n');
      throw Failure(given + failure->message(), failure->verdict());
    });
  }
}

void registerDialogues(const Task& task) {
  for (const Script& script : task.dialogues) {
    registerTest(task.id, script.name, [&task, &script] { playScript(task, script); });
  }
}

}  // namespace parlor

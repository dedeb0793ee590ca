// The cases and dialogues that a rubric declares.
#include <iomanip>
#include <sstream>

#include "tools/base/encoding.h"
#include "tools/suite/compare.h"
#include "tools/suite/state.h"

namespace parlor {
namespace {

struct Case {
  std::string input;
  RunOptions options = {.pinRand = false};
  std::optional<std::string> output;
  Files outputFiles;
};

// Text saved on Windows reads like any other; binary data is kept as it is.
std::string caseText(const std::string& bytes) {
  const DecodedText decoded = decodeText(bytes);
  if (!decoded.byteOrderMark && contains(bytes, std::string(1, '\0'))) return bytes;
  return replaceAll(decoded.byteOrderMark ? decoded.text : bytes, "\r\n", "\n");
}

std::map<std::string, Case> readCases(const fs::path& folder) {
  std::map<std::string, Case> cases;
  for (const auto& [path, bytes] : readFolder(folder)) {
    const fs::path top = *fs::path(path).begin();
    const std::string kind = lowerCase(top.extension().string());
    const std::string inner = fs::path(path).lexically_relative(top);
    if (top.string().starts_with('.') || lowerCase(top.stem().string()) == "readme") continue;
    if (!contains(Strings{".in", ".out", ".args", ".files", ".written"}, kind)) {
      throw UsageError(cat((folder / top).string(),
                           " is no part of a case. Name it NAME.in, NAME.out, NAME.args, "
                           "NAME.files or NAME.written, or move it."));
    }
    if (kind == ".in") cases[top.stem()].input = caseText(bytes);
    if (kind == ".out") cases[top.stem()].output = caseText(bytes);
    if (kind == ".files") cases[top.stem()].options.files[inner] = bytes;
    if (kind == ".written") cases[top.stem()].outputFiles[inner] = caseText(bytes);
    if (kind == ".args") {
      std::istringstream words(caseText(bytes));
      Strings& arguments = cases[top.stem()].options.arguments;
      for (std::string word; words >> std::quoted(word);) arguments.push_back(word);
    }
  }
  if (cases.empty()) throw UsageError(folder.string() + " holds no NAME.in or NAME.out files.");
  return cases;
}

std::string recordedOutput(const Task& task, const std::string& name, const Case& test) {
  return rememberForClass(cat("output of ", task.id, '/', name), [&] {
    const Run run = runProgram(buildReference(recipeFor(task.program)), test.input, test.options);
    if (run.failure) throw Failure(cat("In case ", name, ": ", run.failure->message()));
    return run.outcome.output;
  });
}

std::optional<Failure> judge(const Task& task, const std::string& name, const Case& test) {
  const std::string expected = test.output ? *test.output : recordedOutput(task, name, test);
  const Run run = runProgram(build(recipeFor(task.program)), test.input, test.options);
  if (run.failure && run.outcome.kind == Outcome::Kind::kCrashed && !run.outcome.output.empty()) {
    return Failure(cat("It printed:\n", indent(excerpt(run.outcome.output, 500), 4), '\n',
                       run.failure->message()),
                   run.failure->verdict());
  }
  if (run.failure) return run.failure;
  for (const auto& [file, contents] : test.outputFiles) {
    if (!run.files.contains(file))
      return Failure(cat("It did not write the file ", file, "."), "wrong output");
    if (const auto failure = compareOutput(contents, run.files.at(file), *task.cases)) {
      return Failure(replaceAll(failure->message(), " of the output\n", cat(" of ", file, '\n')),
                     failure->verdict());
    }
  }
  return compareOutput(expected, run.outcome.output, *task.cases);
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

void registerCases(const Task& task) {
  if (!task.cases) return;
  for (auto& [name, test] : readCases(currentExercise().folder / task.cases->folder)) {
    registerTest(task, name, [&task, name = name, test = std::move(test)] {
      const std::optional<Failure> failure = judge(task, name, test);
      if (!failure) return;
      std::string given;
      for (const std::string& argument : test.options.arguments) given += " " + quote(argument);
      if (!given.empty()) given = cat("The arguments were", given, ".\n");
      if (!test.input.empty())
        given += cat("The input was:\n", indent(trim(excerpt(test.input, 500)), 4), '\n');
      throw Failure(given + failure->message(), failure->verdict());
    });
  }
}

void registerDialogues(const Task& task) {
  for (const Script& script : task.dialogues) {
    registerTest(task, script.name, [&task, &script] { playScript(task, script); });
  }
}

}  // namespace parlor

// Building and running the student's programs.
#include <algorithm>
#include <cstdio>

#include "tools/compile/program.h"
#include "tools/explain/explain.h"
#include "tools/suite/state.h"

namespace parlor {
namespace {

using Kind = Outcome::Kind;

struct Built {
  Program program;
  Files files;
  std::optional<Failure> failure;
};

std::map<std::string, Built> builds;

Built buildFrom(const Files& base, const Recipe& recipe) {
  BuildRequest request = {.files = layOver(base, recipe.replace),
                          .trusted = recipe.replace,
                          .sanitize = recipe.sanitize || currentExercise().rubric.compiler.sanitize,
                          .googleTest = recipe.googleTest};
  std::erase_if(request.files, [](const auto& file) { return file.first.starts_with("."); });
  request.entry = findSource(request.files, recipe.entry);
  if (request.entry.empty())
    return {.failure = Failure(cat("There is no ", recipe.entry, "."), "missing file")};
  const BuildResult build = buildProgram(state().compiler, currentExercise(), request);
  Built built = {{recipe, build.program, request.sanitize, build.sources},
                 std::move(request.files)};
  if (!build.doubt.empty()) flagForReview(build.doubt);
  if (!build.program.empty()) return built;
  // The suite's own files are not the student's to see.
  for (const auto& [name, text] : recipe.replace) built.files.erase(name);
  built.failure =
      Failure(build.limit.empty() ? explainBuildErrors(build.errors, built.files) : build.limit,
              "does not compile");
  return built;
}

const Program& buildOnce(const Files& base, const Recipe& recipe) {
  const std::string key = cat(&base == &submittedFiles(), recipe.sanitize, recipe.googleTest,
                              recipe.entry, hashFiles(recipe.replace));
  if (!builds.contains(key)) builds[key] = buildFrom(base, recipe);
  if (builds[key].failure) throw Failure(*builds[key].failure);
  return builds[key].program;
}

Command commandToRun(const Program& program, const RunOptions& options, Limits limits) {
  state().seeds.insert(options.seed);
  Command command = commandFor(program.path, options, limits, state().sandbox.folder());
  command.sanitized = program.sanitized;
  command.environment->push_back("PARLOR_NAME=./" + fs::path(program.recipe.entry).stem().string());
  state().sandbox.confine(command, Profile::kProgram);
  return command;
}

// Explains a crash. For the first few, `repeat` runs a sanitized build the same way, to find the
// line.
std::string diagnose(const Program& program, const Outcome& outcome,
                     const std::function<Outcome(const Program&)>& repeat) {
  blameMachineIfAtFault(outcome, state().sandbox.folder());
  if (outcome.kind != Kind::kCrashed) return "";
  const auto explain = [](const Outcome& it) {
    return explainCrash(it.output + it.errors, it.status, submittedFiles());
  };
  static int repeatsLeft = 20;
  if (program.sanitized || --repeatsLeft < 0) return explain(outcome);
  try {
    Recipe recipe = program.recipe;
    recipe.sanitize = true;
    const Outcome again = repeat(build(recipe));
    if (again.kind == Kind::kCrashed) return explain(again);
  } catch (const Failure&) {  // No sanitizers here, or the run went another way.
  }
  return explain(outcome);
}

}  // namespace

Recipe recipeFor(const std::string& program) {
  for (const auto& [name, entry] : currentExercise().rubric.programs) {
    if (name == program) return {.entry = entry};
  }
  throw UsageError(cat("exercise.yaml has no program ", quote(program), "."));
}

const Program& build(const Recipe& recipe) { return buildOnce(submittedFiles(), recipe); }

const Program& buildReference(const Recipe& recipe) {
  static const Files kReference = layOver(starterFiles(), currentExercise().reference);
  return buildOnce(kReference, recipe);
}

Dialogue play(const Program& program, const RunOptions& options) {
  Limits limits = currentExercise().rubric.limits;
  if (state().timeouts >= 3) {
    limits.cpuSeconds /= 5;
    limits.idleSeconds /= 2;
  }
  const auto diagnosis = [=](const Outcome& outcome, const Strings& keys) {
    state().timeouts += outcome.kind == Kind::kTime || outcome.kind == Kind::kStuck;
    return diagnose(program, outcome, [&](const Program& sanitized) {
      Dialogue again(commandToRun(sanitized, options, currentExercise().rubric.limits));
      for (const std::string& typed : keys) {
        if (again.waiting()) again.send(typed);
      }
      return again.outcome();
    });
  };
  Dialogue dialogue(commandToRun(program, options, limits), diagnosis);
  if (dialogue.guessedWaiting()) {
    flagForReview(
        "The kernel did not show the program waiting for input, so a pause was taken for it.");
  }
  return dialogue;
}

Dialogue play(const std::string& program, const RunOptions& options) {
  return play(build(recipeFor(program)), options);
}

Run runProgram(const Program& program, std::string_view input, const RunOptions& options) {
  const Limits& limits = currentExercise().rubric.limits;
  const Command command = commandToRun(program, options, limits);
  Run result = {.outcome = run(command, input)};
  result.files = filesLeft(command, result.outcome);
  if (!environmentVariable("PARLOR_TRACE").empty()) {
    std::fprintf(stderr, "A run, with this input:\n%s\nIt printed:\n%s\n",
                 indent(excerpt(input, 4000), 4).c_str(),
                 indent(excerpt(result.outcome.output + result.outcome.errors, 4000), 4).c_str());
  }
  if (result.outcome.kind == Kind::kExited) return result;
  const std::string cause = diagnose(program, result.outcome, [&](const Program& sanitized) {
    return run(commandToRun(sanitized, options, limits), input);
  });
  result.failure =
      Failure(trim(cat("Your program ", describe(result.outcome, limits), '\n', cause)),
              std::string(verdictOf(result.outcome.kind)));
  return result;
}

Strings probe(const Recipe& recipe, const Strings& queries,
              const std::function<std::string(const std::string&)>& describeQuery,
              const RunOptions& options) {
  constexpr std::string_view kMark = "@answer ";
  const Run run = runProgram(build(recipe), join(queries, "\n") + "\n", options);
  Strings answers;
  for (const std::string& line : splitLines(run.outcome.output)) {
    // The student's own printing may stand before it.
    if (contains(line, kMark)) answers.push_back(line.substr(line.rfind(kMark) + kMark.size()));
  }
  if (answers.size() == queries.size() && !run.failure) return answers;
  const Failure failure = run.failure.value_or(Failure(
      answers.size() < queries.size() ? "Your code ended the program instead of returning."
                                      : "Your code printed lines that only the test may print."));
  if (answers.size() >= queries.size()) throw Failure(failure);
  const std::string& query = queries[answers.size()];
  throw Failure(cat("We tried ", describeQuery ? describeQuery(query) : quote(query), ".\n",
                    failure.message()),
                failure.verdict());
}

}  // namespace parlor

// Building and running the student's programs.
#include <algorithm>
#include <cstdio>

#include "tools/engine/base/wire.h"
#include "tools/engine/explain/explain.h"
#include "tools/engine/model/submission.h"
#include "tools/suite/session.h"

namespace parlor {
namespace {

using Kind = Outcome::Kind;

constexpr int kMostDiagnoses = 20;

void noteWarnings(const std::string& printed) {
  Strings& warnings = session().evidence.warnings;
  constexpr size_t kMostWarnings = 20;
  for (const std::string& line : splitLines(printed)) {
    const std::string warning = excerpt(line, 300);
    const bool isNew = contains(line, ": warning: ") && !contains(warnings, warning);
    if (isNew && warnings.size() < kMostWarnings) warnings.push_back(warning);
  }
}

Built buildAfresh(const Recipe& recipe) {
  BuildRequest request =
      requestFor(currentRubric(), layOver(submittedFiles(), recipe.replace), recipe.entry);
  if (request.entry.empty()) {
    return {.failure = Failure(cat("There is no ", recipe.entry, "."), "missing file")};
  }
  request.trusted = recipe.replace;
  if (recipe.sanitize) request.instrument = Instrument::kSanitizers;
  if (recipe.googleTest) request.framework = &frameworkNamed("gtest");
  const BuildResult build = buildProgram(session().compiler, request);
  Built built = {
      {recipe, build.program, request.instrument == Instrument::kSanitizers, build.sources}};
  if (!build.doubt.empty()) flagForReview(build.doubt);
  noteWarnings(build.warnings);
  if (!build.program.empty()) return built;
  // The suite's own files are not the student's to see.
  for (const auto& [name, text] : recipe.replace) request.files.erase(name);
  const std::string why =
      build.limit.empty() ? explainBuildErrors(build.errors, request.files) : build.limit;
  built.failure = Failure(why, std::string(kDoesNotCompile));
  return built;
}

Command commandToRun(const Program& program, const RunOptions& options, Limits limits) {
  session().seeds.insert(options.seed);
  Command command = commandFor(program.path, options, limits, session().confinement.folder());
  command.sanitized = program.sanitized;
  command.environment->push_back("PARLOR_NAME=./" + fs::path(program.recipe.entry).stem().string());
  session().confinement.confine(command, Profile::kProgram, session().job.toolchain.folders);
  return command;
}

// Explains a crash. For the first few, `repeat` runs a sanitized build the same way, to find the
// line.
std::string diagnose(const Program& program, const Outcome& outcome,
                     const std::function<Outcome(const Program&)>& repeat) {
  blameMachineIfAtFault(outcome, session().confinement.folder());
  if (outcome.kind != Kind::kCrashed) return "";
  const auto explain = [](const Outcome& it) {
    return explainCrash(it.output + it.errors, it.status, submittedFiles());
  };
  if (program.sanitized || ++session().diagnoses > kMostDiagnoses) return explain(outcome);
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
  for (const auto& [name, entry] : currentRubric().programs) {
    if (name == program) return {.entry = entry};
  }
  throw UsageError(cat("exercise.yaml has no program ", quote(program), "."));
}

const Program& build(const Recipe& recipe) {
  std::map<std::string, Built>& builds = session().builds;
  const std::string key =
      cat(recipe.sanitize, recipe.googleTest, recipe.entry, '\n', encode(recipe.replace));
  if (!builds.contains(key)) builds[key] = buildAfresh(recipe);
  const Built& built = builds[key];
  if (built.failure) throw Failure(*built.failure);
  return built.program;
}

Dialogue play(const Program& program, const RunOptions& options) {
  Limits limits = currentRubric().limits;
  if (session().timeouts >= 3) {
    limits.cpuSeconds /= 5;
    limits.idleSeconds /= 2;
  }
  const auto diagnosis = [=](const Outcome& outcome, const Strings& keys) {
    session().timeouts += outcome.kind == Kind::kTime || outcome.kind == Kind::kStuck;
    return diagnose(program, outcome, [&](const Program& sanitized) {
      Dialogue again(commandToRun(sanitized, options, currentRubric().limits));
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
  const Limits& limits = currentRubric().limits;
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

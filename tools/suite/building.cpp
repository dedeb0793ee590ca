// Builds the student's programs, each once.
#include "tools/engine/base/cache.h"
#include "tools/engine/explain/explain.h"
#include "tools/engine/model/submission.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

constexpr size_t kMostWarnings = 5;

// The suite's own files are not the student's to see, and nor are the reference's.
Files studentsOwn(const BuildRequest& request) {
  Files files = request.files;
  std::erase_if(files, [&](const auto& file) {
    return request.trusted.contains(file.first) || request.secret.contains(file.first);
  });
  return files;
}

void noteWarnings(const std::string& printed, Files files) {
  std::erase_if(files, [](const auto& file) {
    return starterFiles().contains(file.first) && starterFiles().at(file.first) == file.second;
  });
  Strings& warnings = session().evidence.warnings;
  for (const std::string& warning : explainWarnings(printed, files)) {
    if (!contains(warnings, warning) && warnings.size() < kMostWarnings)
      warnings.push_back(warning);
  }
}

void make(const Recipe& recipe, Build& build) {
  const BuildRequest& request = build.request;
  if (request.entry.empty()) {
    build.failure = Failure(cat("There is no ", recipe.entry, "."), "missing file");
    return;
  }
  const BuildResult result = buildProgram(session().compiler, request);
  const Files own = studentsOwn(request);
  if (result.program.empty()) {
    const std::string why =
        result.limit.empty() ? explainBuildErrors(result.errors, own) : result.limit;
    build.failure = Failure(why, std::string(kDoesNotCompile));
    return;
  }
  build.libraries = result.libraries;
  build.program = {recipe, result.program, result.isSanitized, result.sources, &build};
  build.warnings = result.warnings;
  build.waitsForTime = result.waitsForTime;
  for (const std::string& errors : result.gaps) {
    build.gaps.push_back(
        "This test needs something that is missing from your code, or has another name or type "
        "there.\n" +
        explainBuildErrors(errors, own));
  }
  for (const std::string& doubt : result.doubts) flagForReview(doubt);
  noteWarnings(result.warnings, own);
}

}  // namespace

Recipe recipeFor(const std::string& program) {
  for (const auto& [name, entry] : currentRubric().programs) {
    if (name == program) return {.entry = entry, .name = name};
  }
  throw UsageError(cat("exercise.yaml has no program ", quote(program), "."));
}

BuildRequest requestOf(const Recipe& recipe) {
  BuildRequest request =
      requestFor(currentRubric(), layOver(submittedFiles(), recipe.replace), recipe.entry);
  if (!request.target.empty() && !recipe.name.empty()) request.target = recipe.name;
  request.trusted = recipe.replace;
  // The suite's own main may hold answers. One that stands in for a student's file may be included.
  if (recipe.replace.contains(request.entry) && findSource(starterFiles(), request.entry).empty()) {
    request.secret.insert(request.files.extract(request.entry));
  }
  if (recipe.sanitize) request.instrument = Instrument::kSanitizers;
  if (recipe.googleTest) request.framework = &frameworkNamed("gtest");
  return request;
}

const Program& build(const Recipe& recipe, const BuildRequest& request) {
  const std::string key =
      cat(recipe.entry, '\n', recipe.name, '\n', static_cast<int>(request.instrument),
          request.framework != nullptr, request.allowsGaps, join(request.testArguments, "\n"),
          asKey(request.trusted), asKey(request.secret));
  const auto [entry, isNew] = session().builds.try_emplace(key);
  Build& made = entry->second;
  if (isNew) {
    made.request = request;
    try {
      make(recipe, made);
    } catch (...) {  // The machine's fault, which must not pass for a program the next time.
      session().builds.erase(entry);
      throw;
    }
  }
  if (made.failure) throw Failure(*made.failure);
  return made.program;
}

const Program& build(const Recipe& recipe) { return build(recipe, requestOf(recipe)); }

const Program& rebuild(const Build& original, Instrument instrument) {
  BuildRequest request = original.request;
  request.instrument = instrument;
  return build(original.program.recipe, request);
}

}  // namespace parlor

// mutate EXERCISE [FILE[:LINE]...]: grades mechanical mutants of the reference, and lists those
// that lose nothing. Source checks are left out, so a mutant is caught only for what it does.
//
// mutate EXERCISE --noise [--count N] [--seed N]: changes only what the reference prints, and lists
// the variants that lose a point or are flagged.
#include <algorithm>
#include <cstdio>
#include <mutex>

#include "tools/engine/process/parallel.h"
#include "tools/formats/exercise_folder.h"
#include "tools/grader/verify.h"
#include "tools/mutate/mutants.h"
#include "tools/mutate/noise_search.h"

namespace parlor {
namespace {

constexpr const char* kUsage =
    "Usage: mutate EXERCISE [FILE[:LINE]...]\n"
    "       mutate EXERCISE --noise [--count N] [--seed N]";

enum Fate { kCaught, kSurvived, kInvalid, kGraderFailed };

Fate fateOf(const Evidence& evidence) {
  if (evidence.status == Status::kError) return kGraderFailed;
  for (const auto& [task, tests] : evidence.tests) {
    for (const TestResult& test : tests) {
      if (test.fraction < 1) return test.verdict == kDoesNotCompile ? kInvalid : kCaught;
    }
  }
  return kSurvived;
}

int mutate(const std::string& name, const Strings& only) {
  const Exercise exercise = loadExercise(name);
  const Files reference = exercise.solution();
  std::vector<std::pair<std::string, Mutant>> mutants;
  for (const auto& [file, text] : exercise.reference) {
    if (!(isSource(file) || isHeader(file)) || contains(text, "<gtest/") ||
        contains(exercise.rubric.protectedFiles, file))
      continue;
    for (const Mutant& mutant : mutantsOf(text)) {
      if (only.empty() || contains(only, file) || contains(only, cat(file, ':', mutant.line)))
        mutants.emplace_back(file, mutant);
    }
  }
  const Strings arguments = {filterWithoutSourceChecks(exercise.rubric)};

  Grader grader(exercise, {.marksOnly = true});
  if (fateOf(grader.runSuite(reference, arguments).evidence) != kSurvived)
    throw UsageError("The reference itself loses marks.");
  std::array<int, 4> counts{};
  Foresight foresight;
  std::mutex counting;
  inParallel(
      mutants.size(), availableCores(),
      [&](size_t i) {
        const auto& [file, mutant] = mutants[i];
        Files files = reference;
        files[file] = applied(files[file], mutant);
        const Evidence result = grader.runSuite(files, arguments).evidence;
        const Fate fate = fateOf(result);
        const std::lock_guard lock(counting);
        ++counts[fate];
        if (fate == kCaught) foresight.add(exercise.rubric, result);
        if (fate != kSurvived && fate != kGraderFailed) return;
        std::printf("%s\n",
                    cat(file, ':', mutant.line,
                        fate == kSurvived ? " survived" : " made the grader fail: " + result.reason,
                        "\n  - ", trim(split(reference.at(file), '\n')[mutant.line - 1]), "\n  + ",
                        trim(mutant.text))
                        .c_str());
        std::fflush(stdout);
      },
      "Mutants");
  std::printf("%zu mutants: %d do not compile, %d caught, %d survived\n", mutants.size(),
              counts[kInvalid], counts[kCaught], counts[kSurvived]);
  std::puts(foresight.summary().c_str());
  return counts[kGraderFailed] > 0 ? 1 : 0;
}

NoiseSearch searchFrom(const Strings& options) {
  NoiseSearch search;
  for (size_t i = 0; i < options.size(); i += 2) {
    const long long number = i + 1 < options.size() ? parseInteger(options[i + 1]).value_or(0) : 0;
    if (options[i] == "--count" && number > 0) {
      search.count = number;
    } else if (options[i] == "--seed" && number > 0) {
      search.seed = number;
    } else {
      throw UsageError(kUsage);
    }
  }
  return search;
}

}  // namespace
}  // namespace parlor

int main(int argc, char** argv) {
  parlor::stopOnInterrupt();
  try {
    if (argc < 2) throw parlor::UsageError(parlor::kUsage);
    if (argc > 2 && argv[2] == std::string_view("--noise")) {
      const parlor::NoiseSearch search = parlor::searchFrom({argv + 3, argv + argc});
      return parlor::searchNoise(parlor::loadExercise(argv[1]), search) ? 0 : 1;
    }
    return parlor::mutate(argv[1], {argv + 2, argv + argc});
  } catch (const parlor::Interrupted&) {
    return 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
}

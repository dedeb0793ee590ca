#include "tools/mutate/noise_search.h"

#include <cstdio>
#include <mutex>

#include "tools/engine/process/parallel.h"
#include "tools/formats/yaml.h"
#include "tools/grader/grader.h"
#include "tools/mutate/noise.h"

namespace parlor {
namespace {

constexpr const char* kVariantFile = "parlor_variant.cpp";

Phrases phrasesIn(const Yaml& noise) {
  Phrases phrases = {.lines = noise.at("lines").texts()};
  noise.read("prompts", phrases.prompts);
  noise.read("questions", phrases.questions);
  for (const Yaml& it : noise.under("lines_at").entries()) phrases.linesAt[it.key()] = it.texts();
  for (const Yaml& it : noise.under("words").entries()) phrases.words[it.key()] = it.texts();
  return phrases;
}

// Makes the program note its values, each time that it comes to a piece of its code.
void addNotes(const Yaml& note, Files& files) {
  note.only({"file", "before", "values"});
  std::string& source = files[note.at("file").text()];
  const size_t at = source.find(note.at("before").text());
  if (at == std::string::npos) note.fail("The reference has no such code.");
  std::string code;
  for (const Yaml& value : note.at("values").entries())
    code += cat("noteForNoise(\"", value.key(), "\", ", value.text(), "); ");
  source.insert(at, code);
}

Files markedSolution(const Exercise& exercise, const Yaml& noise, std::vector<NoisePlace>& places) {
  const Files solution = exercise.solution();
  Files files = solution;
  for (const Yaml& note : noise.under("notes").items()) addNotes(note, files);
  for (auto& [name, text] : files) {
    if (!isSource(name) || contains(text, "<gtest/")) continue;
    text = withPlacesMarked(name, text, places);
    if (text != solution.at(name)) text = "#include \"parlor_noise.h\"\n#line 1\n" + text;
  }
  for (const char* name : {"parlor_noise.h", "parlor_noise.cpp"})
    files[name] = readFile(kitPath("tools/mutate/testdata") / name);
  files[kVariantFile] = sourceOf({});
  return files;
}

// Why a person is asked, or else the first failure; "" if the work simply has full marks.
struct Trouble {
  bool isFlagged = false;
  std::string text;
};

Trouble troubleIn(const Evidence& evidence) {
  if (evidence.status == Status::kError) return {false, "The grader failed: " + evidence.reason};
  if (!evidence.review.empty()) return {true, evidence.review[0]};
  for (const auto& [task, tests] : evidence.tests) {
    for (const TestResult& test : tests) {
      if (test.fraction < 1) return {false, cat(task, '.', test.name, '\n', test.message)};
    }
  }
  return {};
}

}  // namespace

std::string filterWithoutSourceChecks(const Rubric& rubric, Strings others) {
  for (const Task& task : rubric.tasks) {
    if (!task.source.empty()) others.push_back(task.id + ".*");
  }
  return "--gtest_filter=*-" + join(others, ":");
}

bool searchNoise(Exercise exercise, const NoiseSearch& search) {
  const Yaml noise = Yaml::load(exercise.folder / "noise.yaml");
  noise.only({"skip", "notes", "questions", "words", "lines", "lines_at", "prompts"});
  const Phrases phrases = phrasesIn(noise);
  Strings skipped;
  noise.read("skip", skipped);
  const Strings arguments = {filterWithoutSourceChecks(exercise.rubric, skipped)};
  std::vector<NoisePlace> places;
  // As the exercise's own code, it is compiled once for all the variants.
  exercise.reference = markedSolution(exercise, noise, places);
  if (places.empty()) throw UsageError("The reference has no statement like `out << ...;`.");

  Grader grader(exercise, {.marksOnly = true});
  const Trouble own = troubleIn(grader.runSuite(exercise.reference, arguments).evidence);
  if (!own.text.empty()) throw UsageError("The reference itself loses marks.\n" + own.text);
  size_t flagged = 0;
  size_t silent = 0;
  std::mutex counting;
  const auto grade = [&](size_t i) {
    std::mt19937 chance(search.seed + i);
    const std::vector<Addition> additions = someAdditions(phrases, places, chance);
    Files files = exercise.reference;
    files[kVariantFile] = sourceOf(additions);
    const Trouble trouble = troubleIn(grader.runSuite(files, arguments).evidence);
    if (trouble.text.empty()) return;
    std::string report =
        cat("Seed ", search.seed + i, trouble.isFlagged ? " is flagged\n" : " loses unflagged\n");
    for (const Addition& it : additions) {
      report += cat("  + ", it.when, ' ', places[it.place].file, ':', places[it.place].line, ' ',
                    quote(it.text), '\n');
    }
    const std::lock_guard lock(counting);
    ++(trouble.isFlagged ? flagged : silent);
    std::printf("%s%s\n", report.c_str(), indent(excerptOfEnds(trouble.text, 1500), 4).c_str());
    std::fflush(stdout);
  };
  inParallel(search.count, availableCores(), grade, "Variants");
  std::printf("%zu variants from seed %u, at %zu places: %zu lose a point unflagged, %zu flagged\n",
              search.count, search.seed, places.size(), silent, flagged);
  return silent == 0 && flagged * 20 <= search.count;
}

}  // namespace parlor

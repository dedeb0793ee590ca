// The files of unit tests that a rubric declares.
#include <algorithm>
#include <utility>

#include "tools/engine/base/tokens.h"
#include "tools/suite/declared.h"
#include "tools/suite/linked_tests.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

const Program& buildLinked(const LinkedFile& linked) {
  const Recipe recipe = {.entry = fs::path(linked.file).filename()};
  BuildRequest request = requestOf(recipe);
  request.entry = recipe.entry;
  request.files.erase(recipe.entry);
  request.secret = linked.sources;
  // A header that the exercise's own code includes is no secret.
  for (const auto& [name, text] : starterFiles()) {
    if (isSource(name) || isHeader(name)) request.trusted.merge(filesNamedIn(text, linked.sources));
  }
  for (const auto& [name, text] : session().job.exercise.reference)
    request.trusted.merge(filesNamedIn(text, linked.sources));
  request.trusted.erase(recipe.entry);
  for (const fs::path source : linked.with) {
    request.with.push_back(source.filename());
    request.trusted.erase(source.filename());
    request.files.erase(source.filename());
  }
  request.ownNames = linked.ownNames;
  for (const auto& [name, text] : request.trusted) {
    request.secret.erase(name);
    request.files[name] = text;
  }
  request.framework = &frameworkNamed(linked.framework);
  request.frameworkCopy = linked.frameworkCopy;
  request.testArguments = linked.arguments;
  request.allowsGaps = !session().job.prepare;
  return build(recipe, request);
}

bool readsAClock(const LinkedFile& linked) {
  static const Strings kClocks = splitWords("now clock time gettimeofday clock_gettime");
  const Tokens tokens = tokensWithoutComments(linked.sources.at(fs::path(linked.file).filename()));
  for (size_t i = 1; i + 1 < tokens.size(); ++i) {
    const bool isMember = tokens[i - 1].text == "." || tokens[i - 1].text == "->";
    if (contains(kClocks, tokens[i].text) && tokens[i + 1].text == "(" && !isMember) return true;
  }
  return false;
}

// What a test is called in the results. GoogleTest's "List.Push" is "List: Push".
std::string titleOf(const LinkedFile& linked, const std::string& test) {
  if (test.empty()) return fs::path(linked.file).stem();
  return linked.framework == "gtest" ? replaceAll(test, ".", ": ") : test;
}

// Sources that may be the tests' own, though the rubric does not say so.
Strings sourcesLeftOut(const LinkedFile& linked) {
  const Exercise& exercise = session().job.exercise;
  const fs::path beside = (exercise.folder / linked.file).parent_path();
  Strings found;
  for (const auto& entry : fs::recursive_directory_iterator(beside)) {
    const std::string name = entry.path().filename();
    if (!entry.is_regular_file() || !isSource(name) || linked.sources.contains(name)) continue;
    const std::string code = readFile(entry);
    const bool isNear =
        entry.path().parent_path() == beside || !filesNamedIn(code, linked.sources).empty();
    const std::string path = entry.path().lexically_relative(exercise.folder);
    const bool isTasks = std::ranges::any_of(exercise.rubric.tasks, [&](const Task& it) {
      return it.linked && it.linked->file == path;
    });
    const bool isWork = path.starts_with("starter/") || path.starts_with("reference/");
    if (isNear && !isTasks && !isWork && !definesMain(code)) found.push_back(path);
  }
  std::ranges::sort(found);
  return found;
}

const Program& buildOnReference(const LinkedFile& linked) {
  try {
    return buildLinked(linked);
  } catch (const Failure& failure) {
    const Strings sources = sourcesLeftOut(linked);
    if (sources.empty()) throw;
    throw Failure(
        cat(failure.message(), "\n\nIf ", linked.file,
            " needs more sources of its own, name them in exercise.yaml:\n  ", linked.framework,
            ": {file: ", linked.file, ", with: [", excerpt(join(sources, ", "), 500), "]}"),
        failure.verdict());
  }
}

// Every test of the file, whatever the task's filter.
Strings allTestsOf(const LinkedFile& linked) {
  const LinkedFile how = {
      .named = linked.named, .listing = linked.listing, .reportsTap = linked.reportsTap};
  return namesIn(listingOf(buildLinked(linked), how));
}

LinkedTest runOne(const LinkedFile& linked, const std::string& name) {
  const Program& program = buildLinked(linked);
  if (!linked.reportsTap) return runLinkedTest(program, name, declaredOptions());
  // One run serves all its tests.
  static std::map<std::string, std::vector<LinkedTest>> runs;
  const auto [run, isNew] =
      runs.try_emplace(cat(linked.file, ' ', keyOf(session().test.conditions)));
  if (isNew) run->second = runTapProgram(program, linked.all);
  return *std::ranges::find(run->second, name, &LinkedTest::name);
}

// Else a student's one bug would also fail each test that leans on the test which shows it.
void refuseIfItNeedsOthers(const LinkedFile& linked, const std::string& name) {
  const Program& program = buildLinked(linked);
  if (program.build->request.framework->runsAlone) return;
  for (const LinkedTest& test :
       runLinkedTests(program, listLinkedTests(program, ""), declaredOptions())) {
    if (test.name != name || !test.passed) continue;
    throw Failure(cat("The test ", quote(name), " of ", linked.file,
                      " passes after the other tests, but not alone. Each test runs in its own "
                      "process and folder, so it finds no variable or file that an earlier test "
                      "left. Let it set up what it needs, or join the two tests."));
  }
}

}  // namespace

// The reference says which tests there are: a student's program could hide some.
void prepareLinkedTests(Task& task) {
  if (!task.linked) return;
  LinkedFile& linked = *task.linked;
  const Program& program = buildOnReference(linked);
  const Listing listing = listingOf(program, linked);
  if (program.build->request.framework->runsAlone) linked.all = allTestsOf(linked);
  linked.namesakes = listing.namesakes;
  bool anyFailed = false;  // The first is enough to stop the grading.
  for (const auto& [name, weight] : listing.tests) {
    const std::optional<Failure> failure = runOne(linked, name).failure;
    if (failure && failure->verdict() == kSkipped) {
      linked.skipped.push_back(name);
      continue;
    }
    if (failure && !std::exchange(anyFailed, true)) refuseIfItNeedsOthers(linked, name);
    linked.tests.emplace_back(name, weight);
  }
  // One may also skip itself for want of what another left.
  if (!linked.skipped.empty()) refuseIfItNeedsOthers(linked, linked.skipped[0]);
}

Strings notesOnLinkedTests(const Rubric& prepared) {
  std::map<std::string, Strings> uncounted;  // By file.
  std::map<std::string, bool> needsClock;
  Strings notes;
  for (const Task& task : prepared.tasks) {
    if (!task.linked) continue;
    const LinkedFile& linked = *task.linked;
    if (!uncounted.contains(linked.file)) {
      uncounted[linked.file] = allTestsOf(linked);
      needsClock[linked.file] = readsAClock(linked) && !buildLinked(linked).build->waitsForTime;
    }
    for (const auto& [name, weight] : linked.tests) std::erase(uncounted[linked.file], name);
    for (const std::string& name : linked.skipped) std::erase(uncounted[linked.file], name);
    if (!linked.skipped.empty())
      notes.push_back(cat("The reference skips these tests of ", task.id,
                          ", so they count for nobody: ", excerpt(join(linked.skipped, ", "), 1000),
                          '.'));
    needsClock[linked.file] &= !task.realClock;
  }
  for (const auto& [file, names] : uncounted) {
    if (!names.empty())
      notes.push_back(cat("These tests of ", file,
                          " count in no task: ", excerpt(join(names, ", "), 1000), '.'));
    if (needsClock[file])
      notes.push_back(cat(file,
                          " reads a clock, which stands almost still. Give a task that measures "
                          "time \"clock: real\"."));
  }
  return notes;
}

void registerLinkedTests(const Task& task) {
  if (!task.linked) return;
  for (const auto& entry : task.linked->tests) {
    registerTest(task.id, titleOf(*task.linked, entry.first), [&task, &entry] {
      const auto& [name, weight] = entry;
      session().test.result.weight = weight;
      const LinkedTest test = runOne(*task.linked, name);
      if (!test.passed) throw Failure(*test.failure);
    });
  }
}

}  // namespace parlor

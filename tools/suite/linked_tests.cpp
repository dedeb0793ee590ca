// Files of unit tests that are linked with the student's code. See tools/engine/runtime/report.h.
#include <algorithm>
#include <random>

#include "tools/engine/base/tokens.h"
#include "tools/engine/model/submission.h"
#include "tools/suite/declared.h"
#include "tools/suite/programs.h"

namespace parlor {
namespace {

// A line of a report: "pass", or "start" and a name. A message has no `word`.
struct ReportLine {
  std::string word;
  std::string text;
};

struct Reply {
  std::vector<ReportLine> lines;
  std::optional<Failure> breakdown;
};

constexpr const char* kRequest = ".request";

RunOptions withRequest(const std::string& mode, const Strings& lines, RunOptions options) {
  std::random_device chance;
  options.files[kRequest] = cat(chance(), chance(), '\n', mode, '\n', join(lines, "\n"));
  return options;
}

std::optional<Failure> gapReached(const Program& program, const Files& left) {
  const Strings& gaps = program.build->gaps;
  if (gaps.empty() || !left.contains(".missing")) return std::nullopt;
  const size_t gap = parseInteger(left.at(".missing")).value_or(0);
  return Failure(gaps[gap < gaps.size() ? gap : 0], std::string(kDoesNotCompile));
}

Reply ask(const Program& program, const RunOptions& options) {
  const std::string token = splitLines(options.files.at(kRequest))[0];
  Run run = runProgram(program, "", options);
  // Even if the test passed: a death test takes any end for the one that it wanted.
  if (const std::optional<Failure> gap = gapReached(program, run.files)) run.failure = gap;
  Reply reply = {.breakdown = run.failure};
  for (const std::string& line : splitLines(run.files[".report"])) {
    if (!line.starts_with(token + ' ')) {
      reply.lines.push_back({"", line});
      continue;
    }
    const std::string rest = line.substr(token.size() + 1);
    const size_t blank = std::min(rest.find(' '), rest.size());
    reply.lines.push_back({rest.substr(0, blank), rest.substr(std::min(blank + 1, rest.size()))});
  }
  return reply;
}

// Runs the tests in one process, and returns those that it got to.
std::vector<LinkedTest> runTogether(const Program& program, const Strings& names,
                                    const RunOptions& options) {
  const Reply reply = ask(program, optionsToRun(*program.build, names, options));
  session().test.runs.back().linkedTests = names;
  std::vector<LinkedTest> tests;
  std::string messages;
  for (const auto& [word, text] : reply.lines) {
    if (word == "start") {
      tests.push_back({text});
      messages.clear();
    } else if (word.empty()) {
      messages += text + '\n';
    } else if (!tests.empty() && word == "pass") {
      tests.back().passed = true;
    } else if (!tests.empty()) {
      const bool skipped = word == "skip";
      tests.back().failure =
          Failure(cat(skipped ? "The test was skipped.\n" : "", excerpt(trim(messages), 2000)),
                  skipped ? "skipped" : "failed");
    }
  }
  const Strings& gaps = program.build->gaps;
  if (tests.empty() && !gaps.empty() && !reply.breakdown) {  // It was cut out whole.
    return {{names[0], false, Failure(gaps[0], std::string(kDoesNotCompile))}};
  }
  if (tests.empty()) tests.push_back({names[0]});
  LinkedTest& last = tests.back();
  const bool reachedGap = reply.breakdown && reply.breakdown->verdict() == kDoesNotCompile;
  if (reachedGap || (!last.passed && !last.failure)) {
    const Failure why = reply.breakdown.value_or(
        Failure("The program ended before the test did. Does your code call exit()?"));
    last = {last.name, false,
            Failure(trim(cat(excerpt(messages, 2000), why.message())), why.verdict())};
  }
  return tests;
}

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
  for (const auto& [name, text] : request.trusted) {
    request.secret.erase(name);
    request.files[name] = text;
  }
  request.framework = &frameworkNamed(linked.framework);
  request.frameworkCopy = linked.frameworkCopy;
  request.allowsGaps = !session().job.prepare;
  return build(recipe, request);
}

std::vector<std::pair<std::string, double>> listWithWeights(const Program& program,
                                                            const std::string& filter) {
  RunOptions options = withRequest("list", {filter}, declaredOptions());
  const Framework& framework = *program.build->request.framework;
  if (framework.filter != nullptr) options.arguments = framework.filter(filter);
  const Reply reply = ask(program, options);
  session().test.runs.pop_back();  // It ends too abruptly to be looked at for leaks.
  if (reply.breakdown) throw Failure(*reply.breakdown);
  std::vector<std::pair<std::string, double>> tests;
  for (const auto& [word, text] : reply.lines) {
    if (word == "test") tests.emplace_back(text, 1);
    if (word == "weight" && !tests.empty())
      tests.back().second = std::max(0.0, parseNumber(text).value_or(1));
  }
  return tests;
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
  return linked.framework == "gtest" ? replaceAll(test, ".", ": ") : test;
}

}  // namespace

RunOptions optionsToRun(const Build& build, const Strings& tests, RunOptions options) {
  const Framework& framework = *build.request.framework;
  if (framework.select != nullptr) append(options.arguments, framework.select(tests));
  return withRequest("run", tests, std::move(options));
}

Strings listLinkedTests(const Program& program, const std::string& filter) {
  Strings names;
  for (const auto& [name, weight] : listWithWeights(program, filter)) names.push_back(name);
  return names;
}

std::vector<LinkedTest> runLinkedTests(const Program& program, const Strings& names,
                                       const RunOptions& options) {
  constexpr size_t kMostAtOnce = 200;  // An argument's length is limited.
  std::map<std::string, LinkedTest> done;
  for (Strings left = names; !left.empty();) {
    const Strings batch(left.begin(), left.begin() + std::min(left.size(), kMostAtOnce));
    for (LinkedTest& test : runTogether(program, batch, options)) done[test.name] = std::move(test);
    if (std::erase_if(left, [&](const std::string& name) { return done.contains(name); }) == 0) {
      done[left[0]] = {left[0], false, Failure("The test did not run.")};
    }
  }
  std::vector<LinkedTest> tests;
  for (const std::string& name : names) tests.push_back(done[name]);
  return tests;
}

LinkedTest runLinkedTest(const Program& program, const std::string& name,
                         const RunOptions& options) {
  return runLinkedTests(program, {name}, options)[0];
}

// The reference says which tests there are: a student's program could hide some.
void prepareLinkedTests(Task& task) {
  if (!task.linked) return;
  task.linked->tests = listWithWeights(buildLinked(*task.linked), task.linked->filter);
}

Strings notesOnLinkedTests(const Rubric& prepared) {
  std::map<std::string, Strings> uncounted;  // By file.
  std::map<std::string, bool> needsClock;
  for (const Task& task : prepared.tasks) {
    if (!task.linked) continue;
    const LinkedFile& linked = *task.linked;
    if (!uncounted.contains(linked.file)) {
      uncounted[linked.file] = listLinkedTests(buildLinked(linked), "");
      needsClock[linked.file] = readsAClock(linked) && !buildLinked(linked).build->waitsForTime;
    }
    for (const auto& [name, weight] : linked.tests) std::erase(uncounted[linked.file], name);
    needsClock[linked.file] &= !task.realClock;
  }
  Strings notes;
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
      // doctest lets two tests have one name, and runs both.
      for (const LinkedTest& test :
           runTogether(buildLinked(*task.linked), {name}, declaredOptions())) {
        if (!test.passed) throw Failure(*test.failure);
      }
    });
  }
}

}  // namespace parlor

// Files of unit tests that are linked with the student's code. See tools/engine/runtime/report.h.
#include <algorithm>
#include <random>

#include "tools/suite/session.h"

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

Reply request(const Program& program, const std::string& mode, const Strings& lines,
              RunOptions options) {
  std::random_device chance;
  const std::string token = cat(chance(), chance());
  options.files[".request"] = cat(token, '\n', mode, '\n', join(lines, "\n"));
  append(options.arguments, frameworkNamed("gtest").select(lines));
  Run run = runProgram(program, "", options);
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
  const Reply reply = request(program, "run", names, options);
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
      tests.back().failure =
          Failure(excerpt(trim(messages), 2000), word == "skip" ? "skipped" : "failed");
    }
  }
  if (tests.empty()) tests.push_back({names[0]});
  if (LinkedTest& last = tests.back(); !last.passed && !last.failure) {
    last.failure = reply.breakdown.value_or(
        Failure("The program ended before the test did. Does your code call exit()?"));
  }
  return tests;
}

Recipe recipeOf(const LinkedFile& linked) {
  return {.entry = fs::path(linked.file).filename(), .replace = linked.sources, .googleTest = true};
}

}  // namespace

Strings listLinkedTests(const Program& program, const std::string& filter) {
  const Reply reply = request(program, "list", {filter}, {});
  if (reply.breakdown) throw Failure(*reply.breakdown);
  Strings names;
  for (const auto& [word, text] : reply.lines) {
    if (word == "test") names.push_back(text);
  }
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
  task.linked->tests = listLinkedTests(build(recipeOf(*task.linked)), task.linked->filter);
}

void registerLinkedTests(const Task& task) {
  if (!task.linked) return;
  for (const std::string& name : task.linked->tests) {
    registerTest(task.id, replaceAll(name, ".", ": "), [&task, name] {
      const Program& program = build(recipeOf(*task.linked));
      const LinkedTest test = runLinkedTest(program, name, {.pinRand = false});
      if (!test.passed) throw Failure(*test.failure);
    });
  }
}

}  // namespace parlor

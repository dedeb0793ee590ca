// GoogleTest files that are linked with the student's code. See tools/runtime/linked_main.cpp.
#include <algorithm>
#include <random>

#include "tools/suite/state.h"

namespace parlor {
namespace {

// Runs the tests in one process, and returns those that it got to.
std::vector<LinkedTest> runTogether(const Program& program, const Strings& names,
                                    RunOptions options) {
  std::random_device chance;
  const std::string token = cat(chance(), chance());
  options.arguments.push_back("--gtest_filter=" + join(names, ":"));
  Run run = runProgram(program, token, options);

  std::vector<LinkedTest> tests;
  std::string messages;
  const std::string start = token + " start ";
  for (const std::string& line : splitLines(run.files["report"])) {
    if (line.starts_with(start)) {
      tests.push_back({line.substr(start.size())});
      messages.clear();
    } else if (tests.empty()) {
      continue;
    } else if (line == token + " pass") {
      tests.back().passed = true;
    } else if (line == token + " fail") {
      tests.back().failure = Failure(excerpt(trim(messages), 2000));
    } else {
      messages += line + '\n';
    }
  }
  if (tests.empty()) tests.push_back({names[0]});
  if (LinkedTest& last = tests.back(); !last.passed && !last.failure) {
    last.failure = run.failure.value_or(
        Failure("The program ended before the test did. Does your code call exit()?"));
  }
  return tests;
}

}  // namespace

Strings listLinkedTests(const Program& program, const std::string& filter) {
  const Run run =
      runProgram(program, "", {.arguments = {"--gtest_list_tests", "--gtest_filter=" + filter}});
  if (run.failure) throw Failure(*run.failure);
  Strings names;
  std::string suite;
  for (const std::string& line : splitLines(run.outcome.output)) {
    const Strings words = splitWords(line);
    if (words.empty() || (words.size() > 1 && words[1] != "#")) continue;
    if (!line.starts_with("  ")) {
      suite = words[0];
    } else if (suite.ends_with('.') && !contains(suite + words[0], "DISABLED_")) {
      names.push_back(suite + words[0]);
    }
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

void registerLinkedTests(const Task& task) {
  if (!task.linked) return;
  const std::string entry = fs::path(task.linked->file).filename();
  Recipe recipe = {.entry = entry, .googleTest = true};
  for (const fs::path& file : linkedFiles(currentExercise(), *task.linked))
    recipe.replace[file.filename()] = readFile(file);
  // The reference says which tests there are: a student's program could hide some.
  const std::string names = rememberForClass("tests of " + task.id, [&] {
    return join(listLinkedTests(buildReference(recipe), task.linked->filter), "\n");
  });
  for (const std::string& name : splitLines(names)) {
    registerTest(task, replaceAll(name, ".", ": "), [=] {
      const LinkedTest test = runLinkedTest(build(recipe), name, {.pinRand = false});
      if (!test.passed) throw Failure(*test.failure);
    });
  }
}

}  // namespace parlor

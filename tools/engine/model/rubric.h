// What an exercise.yaml says. docs/exercise_yaml.md describes each key.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "tools/engine/base/files.h"
#include "tools/engine/base/run_limits.h"
#include "tools/engine/base/text.h"
#include "tools/engine/model/plan.h"

namespace parlor {

// How much of a task's tests its student sees.
enum class Show {
  kScore,  // Only the task's score.
  kNames,  // Also each test's name, and whether it passed.
  kFirst,  // Also the first failure in full.
  kAll,
};

// One run of a program: NAME.in, NAME.out and the rest.
struct Case {
  std::string input;
  Strings arguments;
  Files files;                        // What the program finds in its folder.
  std::optional<std::string> output;  // The reference's, where the case has none; see Job::prepare.
  Files written;                      // What it must leave there.
  Strings executables;                // Those of `files` that may be run.
  std::optional<std::string> errors;  // The standard error, if that is graded.
  std::optional<int> status;          // The exit status, likewise.

  auto fields() {
    return std::tie(input, arguments, files, output, written, executables, errors, status);
  }
};

// A folder of them.
struct Cases {
  enum class Compare { kExact, kWords, kNumbers };
  std::string folder;
  Compare compare = Compare::kExact;
  double tolerance = 1e-6;  // Times the expected number, if that is above 1.
  double absoluteTolerance = 0;
  std::map<std::string, Case> byName;

  auto fields() { return std::tie(folder, compare, tolerance, absoluteTolerance, byName); }
};

// A dialogue written in the rubric.
struct Script {
  struct Step {
    enum class Kind { kExpect, kType, kEndInput, kEnds };
    Kind kind = Kind::kExpect;
    std::string text;
    std::string hint;

    auto fields() { return std::tie(kind, text, hint); }
  };
  std::string name;
  std::vector<Step> steps;

  auto fields() { return std::tie(name, steps); }
};

// A file of unit tests, to be linked with the student's code.
struct LinkedFile {
  std::string file;  // In the exercise's folder.
  std::string filter;
  std::string framework;  // Its key in the rubric, such as "gtest".
  Files sources;          // The file and the headers beside it, by their bare names.
  Files frameworkCopy;    // The course's own copy of the framework, if it has one.
  std::vector<std::pair<std::string, double>> tests;  // Name and weight; see Job::prepare.

  auto fields() { return std::tie(file, filter, framework, sources, frameworkCopy, tests); }
};

// What can be wrong with a run whose result is right.
// kStray, a read or write outside what was allocated, is only ever remarked on.
enum class Fault { kLeak, kUnset, kRace, kStray };

// A rule about the student's code, such as {"forbid", "std::sort"}.
struct CodeRule {
  std::string kind;  // forbid, recursive or no_loops.
  std::string subject;

  auto fields() { return std::tie(kind, subject); }
};

// A wrong solution, which the student's own tests should tell from the reference.
struct SeededBug {
  std::string name;
  std::string title;
  Files files;  // Laid over the starter already.

  auto fields() { return std::tie(name, title, files); }
};

struct StudentTests {
  std::string file;
  std::vector<SeededBug> mustCatch;

  auto fields() { return std::tie(file, mustCatch); }
};

struct Task {
  std::string id;
  std::string title;
  double points = 0;
  bool extraCredit = false;
  bool manual = false;    // A person gives the mark.
  bool required = false;  // Without a manual mark here, the whole score is 0.
  bool partial = true;    // If false, one failed test costs all the points.
  Strings needs;          // Counts only if each of these earns something.
  Strings needsAny;       // Counts only if one of these does.
  Show show = Show::kFirst;
  std::string hint;  // For feedback.
  Strings hints;     // For `check`, which gives one at a time.

  // Tests that the rubric itself declares; the hidden suite may add more.
  std::string program;  // What the cases and dialogues run.
  std::optional<Cases> cases;
  std::vector<Script> dialogues;
  std::optional<LinkedFile> linked;
  std::vector<std::pair<std::string, double>> source;  // Check and threshold.
  std::optional<int> mostWarnings;
  std::vector<CodeRule> rules;
  std::optional<StudentTests> studentTests;
  Strings reruns;  // Earlier tasks, whose passed tests are this one's too.

  // How its tests run and count.
  std::vector<std::pair<std::string, double>> weights;  // By a pattern of names.
  Strings visible;                                      // Patterns of names.
  std::set<Fault> failsOn;
  std::optional<Limits> limits;  // In place of the exercise's.
  bool realClock = false;

  bool isVisible(const std::string& test) const;

  auto fields() {
    return std::tie(id, title, points, extraCredit, manual, required, partial, needs, needsAny,
                    show, hint, hints, program, cases, dialogues, linked, source, mostWarnings,
                    rules, studentTests, reruns, weights, visible, failsOn, limits, realClock);
  }
};

// Whether a pattern of the rubric means this test. "List.Push*" also means "List: PushFront", as
// a GoogleTest test is called in the results.
bool namesTest(const std::string& pattern, const std::string& test);

struct CompilerFlags {
  Strings c = plan::kCFlags;
  Strings cpp = plan::kCppFlags;
  Strings link = plan::kLinkFlags;
  bool sanitize = false;
  double seconds = 20;  // CPU time for one file.
  std::string use = "gcc";

  auto fields() { return std::tie(c, cpp, link, sanitize, seconds, use); }
};

struct Letter {
  std::string name;
  double percent = 0;  // The least that earns it.

  auto fields() { return std::tie(name, percent); }
};

struct Rubric {
  std::string name;
  std::string title;
  bool demo = false;       // The handout has the reference's programs, compiled.
  Strings expectedFiles;   // What a student normally hands in.
  Strings protectedFiles;  // Always the starter's.
  std::vector<std::pair<std::string, std::string>> programs;  // Name, and the file that has main.
  Strings data;  // Files and folders of the exercise that every run finds.
  CompilerFlags compiler;
  Limits limits = kProgramLimits;
  std::vector<Letter> letters = {
      {"A", 90}, {"B", 80}, {"C", 70}, {"D", 60}, {"F", 0}};  // Best first.
  std::vector<Task> tasks;

  const Task* findTask(std::string_view id) const;  // Null if there is none.
  Strings taskIds() const;
  double maxScore() const;  // Without extra credit.

  auto fields() {
    return std::tie(name, title, demo, expectedFiles, protectedFiles, programs, data, compiler,
                    limits, letters, tasks);
  }
};

}  // namespace parlor

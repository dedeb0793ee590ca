// What an exercise.yaml says. docs/exercise_yaml.md describes each key.
#pragma once

#include <map>
#include <optional>
#include <set>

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
};

// The instructor's program that says whether an output is right.
struct Judge {
  std::string path;  // In the exercise's folder.
  bool isInteractive = false;
  bool isScored = false;
  Files files;         // Its sources, or its script, and what those need.
  std::string script;  // The one of `files` to run, if it is not compiled.
};

// A folder of cases.
struct Cases {
  enum class Compare { kExact, kWords, kNumbers, kLines };  // kLines ignores blanks at their ends.
  enum class Scope { kWhole, kContains, kPattern, kNothing };
  std::string folder;
  Compare compare = Compare::kExact;
  double tolerance = 1e-6;  // Times the expected number, if that is above 1.
  double absoluteTolerance = 0;
  std::map<std::string, Case> byName;
  Scope scope = Scope::kWhole;
  bool ignoresCase = false;
  std::optional<Judge> judge;  // In place of comparing the standard output.
};

// A dialogue written in the rubric.
struct Script {
  struct Step {
    enum class Kind { kExpect, kType, kEndInput, kEnds, kExpectPattern, kStatus };
    Kind kind = Kind::kExpect;
    std::string text;
    std::string hint;
  };
  std::string name;
  std::vector<Step> steps;
  Strings arguments;
};

using WeightedTests = std::vector<std::pair<std::string, double>>;  // Name and weight.

// The course's own script, which runs the student's programs and reports on them.
struct Driver {
  std::string file;  // In the exercise's folder, as are `with`.
  Strings with;      // Files and folders that are as hidden as it is.
  Strings arguments;
  std::string filter;
  std::string report;        // The file that it writes; empty for TAP on standard output.
  std::string scorePattern;  // In place of a report.
  std::optional<double> outOf;
  std::string passPattern;  // Likewise: each match in its output names a test that passed.
  Files files;              // All of `file` and `with`.
  Strings executables;      // Those of them that may be run.

  // From the reference; see Job::prepare.
  Strings reported;  // Every test, in order, whatever the filter.
  WeightedTests tests;
  Strings changedFiles;  // Those of the script's folder that a right program changes.
};

// A test that has the same name as another in its file, and so goes by a longer one.
struct Namesake {
  std::string written;  // The name in the file.
  int line = 0;
};

// A file of unit tests, to be linked with the student's code.
struct LinkedFile {
  std::string file;  // In the exercise's folder.
  std::string filter;
  std::string framework;  // Its key in the rubric, such as "gtest".
  Files sources;          // The file, `with` and the headers beside them, by their bare names.
  Files frameworkCopy;    // The course's own copy of the framework, if it has one.
  WeightedTests tests;    // See Job::prepare.
  Strings with;           // More sources of the tests, in the exercise's folder.
  Strings ownNames;       // What the tests define for themselves, and not for the student's code.
  Strings skipped;        // By the reference, and so not among `tests`.
  std::map<std::string, Namesake> namesakes;  // By their names in `tests`.
  Strings all;  // Every test of the file, where the framework knows them by their functions.

  // For `test_program`. With none of these, its whole run is one test, called "".
  Strings named;                   // Each is a test, and the argument that runs it.
  std::optional<Strings> listing;  // The arguments with which it prints those.
  bool reportsTap = false;
  Strings arguments;  // Those that run one test, with {} for its name; by default just that.
};

// What can be wrong with a run whose result is right.
// kStray, a read or write outside what was allocated, is only ever remarked on.
enum class Fault { kLeak, kUnset, kRace, kStray };

// A rule about the student's code, such as {"forbid", "std::sort"}.
struct CodeRule {
  std::string kind;  // forbid, recursive or no_loops.
  std::string subject;
};

// A wrong solution, which the student's own tests should tell from the reference.
struct SeededBug {
  std::string name;
  std::string title;
  Files files;  // Laid over the starter already.
};

struct StudentTests {
  std::string file;
  std::vector<SeededBug> mustCatch;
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
  std::optional<Driver> driver;
  Strings buildChecks;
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
};

// How the name of a test starts where another task reruns it.
inline std::string rerunPrefix(const std::string& task) { return task + ": "; }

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
};

struct Letter {
  std::string name;
  double percent = 0;  // The least that earns it.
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
  std::string build;  // "make" or "cmake", if the programs are built by a file of the work.

  std::string buildFile() const;  // Its usual name, or "".

  const Task* findTask(std::string_view id) const;  // Null if there is none.
  Strings taskIds() const;
  double maxScore() const;  // Without extra credit.

  // A task's `show`, but for a test that it reruns no more than that test's own task shows.
  Show showOf(const Task& task, std::string_view test) const;
  Show leastShowOf(const Task& task) const;  // Of all its tests.
};

}  // namespace parlor

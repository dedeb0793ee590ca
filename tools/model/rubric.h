// What an exercise.yaml says. docs/exercise_yaml.md describes each key.
#pragma once

#include <map>
#include <optional>

#include "tools/base/files.h"
#include "tools/base/run_limits.h"
#include "tools/base/text.h"

namespace parlor {

// How much of a task's tests its student sees.
enum class Show {
  kScore,  // Only the task's score.
  kNames,  // Also each test's name, and whether it passed.
  kFirst,  // Also the first failure in full.
  kAll,
};

// A folder of NAME.in and NAME.out files.
struct Cases {
  enum class Compare { kExact, kWords, kNumbers };
  std::string folder;
  Compare compare = Compare::kExact;
  double tolerance = 1e-6;
};

// A dialogue written in the rubric.
struct Script {
  struct Step {
    enum class Kind { kExpect, kType, kEndInput, kEnds };
    Kind kind = Kind::kExpect;
    std::string text;
    std::string hint;
  };
  std::string name;
  std::vector<Step> steps;
};

// A GoogleTest file of the exercise, to be linked with the student's code.
struct LinkedFile {
  std::string file;
  std::string filter = "*";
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
  std::string hint;

  // Tests that the rubric itself declares; the hidden suite may add more.
  std::string program;  // What the cases and dialogues run.
  std::optional<Cases> cases;
  std::vector<Script> dialogues;
  std::optional<LinkedFile> linked;
  std::vector<std::pair<std::string, double>> source;  // Check and threshold.
};

struct CompilerFlags {
  Strings c = {"-std=gnu17"};
  Strings cpp = {"-std=c++20"};
  Strings link = {"-lm"};
  bool sanitize = false;
  double seconds = 20;  // CPU time for one file.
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
  CompilerFlags compiler;
  Limits limits = kProgramLimits;
  std::vector<Letter> letters = {
      {"A", 90}, {"B", 80}, {"C", 70}, {"D", 60}, {"F", 0}};  // Best first.
  std::vector<Task> tasks;

  const Task* findTask(std::string_view id) const;  // Null if there is none.
  Strings taskIds() const;
  double maxScore() const;  // Without extra credit.
};

// The built-in exercise that this exercise.yaml `extends`, or "".
std::string extendedExercise(const fs::path& file);

// Reads an exercise.yaml, or with `base` the changes that it makes to a built-in exercise.
// A mistake throws a UsageError with its line and a suggestion.
Rubric readRubric(const fs::path& file, const Rubric* base = nullptr);

}  // namespace parlor

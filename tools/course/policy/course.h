// A course's folder, and what its course.yaml says. docs/course.md describes both.
#pragma once

#include "tools/course/policy/policy.h"
#include "tools/course/policy/policy_files.h"
#include "tools/formats/yaml.h"

namespace parlor {

struct Category {
  std::string name;
  double weight = 1;
  size_t dropLowest = 0;
};

struct Assignment {
  std::string name;
  std::string exercise;  // For loadExercise(). Empty if it has no code, as an exam.
  double outOf = 0;      // For one of those.
  size_t category = 0;   // In Course::categories.
  double weight = 1;
  std::optional<long long> deadline;  // These three are as in a Policy.
  std::map<std::string, long long> deadlinesBySection;
  std::optional<LateRule> late;
  std::optional<long long> release;
  bool atDeadline = false;
  std::string column;  // In a gradebook, if that is not named like it.
  Yaml settings;       // For the keys that need its rubric.

  std::optional<long long> deadlineOf(const std::string& section) const;
};

struct Course {
  fs::path folder;
  std::string title;
  Calendar calendar;
  int bankDays = 0;
  std::vector<Letter> letters = Rubric().letters;
  std::vector<Category> categories;
  std::vector<Assignment> assignments;
  PolicyFiles sheets;
  Directory roster;

  const Assignment* find(const std::string& name) const;  // Null if there is none.
  fs::path grades() const { return folder / "grades"; }
  fs::path gradesOf(const Assignment& assignment) const { return grades() / assignment.name; }
  fs::path rosterOfUploads() const {
    return grades() / ".parlor/roster.csv";
  }  // Where it has none.
  bool hasPassed(long long time) const;
};

// The folder of a built-in course, or else of the user's; empty if it has no course.yaml.
fs::path findCourse(const std::string& nameOrFolder);

// Throws UsageError, with the file and line.
Course readCourse(const fs::path& folder);

// The course whose grades/NAME this is, if there is one.
std::optional<Course> courseAround(const fs::path& gradesOfOne);

// In an assignment's folder of grades, so that every command finds them.
Payments readPayments(const fs::path& gradesOfOne);
void writePayments(const fs::path& gradesOfOne, const Payments& payments);

}  // namespace parlor

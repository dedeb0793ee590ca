// Turns results into what people read. docs/results.md describes the files.
#pragma once

#include "tools/course/results/result.h"

namespace parlor {

// What the student is told, as plain text.
std::string feedbackText(const Exercise& exercise, const Result& result);

// The table that ends a run. It stays short however large the class is.
std::string classSummary(const Rubric& rubric, const std::vector<Result>& results);

// Whose grades are open, why, and how to settle that. Each reason is said once. Empty if none is.
std::string describeOpenGrades(const std::vector<Result>& results, size_t mostNames);

// Writes results.json, feedback.txt and feedback.html into out/students/STUDENT/. Several threads
// may call it at once.
void writeStudentReports(const Exercise& exercise, const Result& result, const fs::path& out);

// Writes grades.csv and index.html into `out`, with the students in the order given.
void writeClassReports(const Exercise& exercise, const std::vector<Result>& results,
                       const fs::path& out);

// Whose score or grade differs between two runs, and why. Empty if nobody's does, or if there was
// no earlier run.
std::string describeChanges(const std::vector<Result>& before, const std::vector<Result>& after);

// Gradescope's results.json. For an `error` it holds no score, which makes it an autograder
// failure there and not a zero. With `hideUntil` "deadline" or "published", students see only the
// visible tests until then.
std::string gradescopeResults(const Exercise& exercise, const Result& result,
                              std::string_view hideUntil = "graded");

}  // namespace parlor

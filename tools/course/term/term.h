// A term, as a function of its assignments' grades, joined by the roster.
#pragma once

#include "tools/course/term/arithmetic.h"

namespace parlor {

// As much of a result as the term needs. A large course has room for all of these at once.
struct Cell {
  enum class State { kToCome, kExcused, kMissing, kScored, kError };
  State state = State::kToCome;
  double points = 0;
  bool earnsSomething = false;  // Before any penalty.
  bool isGiven = false;         // A person gave the total.
  Strings open;
  Timing timing;
  std::string folder;  // Under the assignment's students/; empty if it has none.

  bool isOpen() const { return !open.empty(); }
};

struct Column {
  std::string title;  // Its exercise's.
  double maxScore = 0;
  bool hasFolder = false;
  std::vector<Cell> cells;  // For each of the roster.
  // For each, as their own upload names them, where a gradebook may go by that; else empty.
  std::vector<Identity> names;
  Strings strangers;                          // Who handed something in and is not on the roster.
  std::set<std::pair<size_t, size_t>> alike;  // By their places in the roster.
};

// `similarity` is the text of the assignment's similarity.csv.
Column columnOf(const Course& course, const Assignment& assignment, const Rubric& rubric,
                const std::vector<Result>& results, std::string_view similarity = "");

// For each assignment, what the bank pays.
std::vector<Payments> paymentsFor(const Course& course, const std::vector<Column>& columns);

struct Standing {
  size_t place = 0;  // In the roster, and so in each column.
  std::string student;
  Total total;
  std::string letter;
  bool isOpen = false;
  int lateDaysLeft = 0;
  Strings worries;      // Why they may be falling behind.
  std::string outlook;  // What the next letter takes, for the student.
};

struct AlikePair {
  size_t first = 0;  // In the roster.
  size_t second = 0;
  std::vector<size_t> assignments;
};

struct Term {
  const Course& course;
  std::vector<Column> columns;      // For each assignment.
  std::vector<Standing> standings;  // Sorted by student. None is staff or has left.
  std::vector<AlikePair> pairs;     // In several assignments, the most first.
};

Term termOf(const Course& course, std::vector<Column> columns);

}  // namespace parlor

// What extensions.csv and the sheets of marks have in common.
#pragma once

#include <functional>

#include "tools/course/policy/policy.h"

namespace parlor {

// A table whose rows are each about a student or a group.
class Sheet {
 public:
  // Each of `columns` is the names that one column may have. Here it goes by the first of them.
  Sheet(const fs::path& file, const std::vector<Strings>& columns);

  const Table& table() const { return table_; }
  // Nothing for the column that names the student, which may be called "id" too.
  std::optional<size_t> column(const std::string& name) const { return columns_.at(name); }

  // Adds the column whose heading starts with `name` and a space. Returns the rest of that heading.
  std::string addColumnStartingWith(const std::string& name);

  [[noreturn]] void lacks(std::string_view column) const;

  // Gives each row of this assignment to `read`, which may throw BadValue. What is left over is
  // named in the policy's notes.
  void forEachRow(Policy& policy,
                  const std::function<void(const Row&, const Subject&)>& read) const;

  bool isForAll(const Row& row) const;  // It names no assignment.
  void checkAssignments(const Strings& assignments, bool mayBeForAll) const;

 private:
  bool isFor(const Policy& policy, const Row& row) const;
  Strings unusedColumns() const;

  std::string name_;
  Table table_;
  std::optional<size_t> who_;
  std::optional<size_t> assignment_;
  std::map<std::string, std::optional<size_t>> columns_;
};

// Reads one column's numbers, by the decimal mark that the sheet shows.
class NumberReader {
 public:
  NumberReader(const Table& table, std::optional<size_t> column, Strings units);

  double read(const std::string& cell) const;  // Throws BadValue.

 private:
  Strings units_;
  std::optional<char> mark_;
};

}  // namespace parlor

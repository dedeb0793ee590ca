// Finds its way about the gradebook file of a course system.
#pragma once

#include "tools/course/systems/identity.h"
#include "tools/formats/table.h"

namespace parlor {

struct Gradebook {
  struct Column {
    size_t index = 0;
    std::string title;    // Without what the system appends to it.
    std::string maximum;  // As the file spells it; empty if it does not say.
    std::string display;  // What it shows in place of points, such as "Percentage"; else empty.
  };
  struct Student {
    Row row;
    Person person;
  };

  Table table;
  System system = System::kNone;
  std::vector<Column> columns;  // Those that take a number.
  std::vector<Student> students;
};

// Throws UsageError for a file of no known system. `named` is the column that the user asked for,
// by which a Moodle worksheet is understood whatever its language.
Gradebook readGradebook(const fs::path& file, const std::string& named);

// The one column that is called by the first of these names that any is, or null.
const Gradebook::Column* findColumn(const Gradebook& book, const Strings& names);

// The column with this name or, with none, the only one or the one named after the exercise. Throws
// UsageError unless there is exactly one.
const Gradebook::Column& chooseColumn(const Gradebook& book, const std::string& named,
                                      const std::string& exercise);

}  // namespace parlor

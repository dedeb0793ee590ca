// Who is in the class, and which of them an upload or a row is about.
#pragma once

#include "tools/model/submission.h"
#include "tools/table/table.h"

namespace parlor {

struct Person {
  Strings ids;  // The first is the student's id if nothing is handed in. Never empty.
  std::string name;
  std::string group;
};

// Finds people by what they are called, in any of the ways that files and systems spell it.
class Directory {
 public:
  void add(size_t person, const Strings& ids, std::string_view name);

  std::vector<size_t> withId(std::string_view id) const;  // Those whose first id it is come alone.
  std::vector<size_t> withName(std::string_view name) const;
  // By id; failing that by name; failing that by the start of an e-mail address.
  std::vector<size_t> find(std::string_view text) const;

 private:
  std::vector<size_t> lookUp(const std::string& key) const;

  std::map<std::string, std::vector<size_t>> people_;
};

struct Roster {
  std::vector<Person> people;
  Directory byPerson;
  Directory byGroup;

  // Those whom an upload may be of. Several are a doubt, unless `isGroup` comes back true.
  std::vector<size_t> match(const Identity& who, bool& isGroup) const;
};

Roster readRoster(const fs::path& file);  // Throws UsageError.

// The names of columns that identify a student, the most telling first.
const Strings& idColumns();

// False for a comment, a rule or the header again. Refuses a row that is longer than the header,
// since its cells have probably slipped.
bool isRecord(const Table& table, const Row& row);

}  // namespace parlor

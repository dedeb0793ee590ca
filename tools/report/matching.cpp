#include "tools/report/matching.h"

#include <set>

namespace parlor {
namespace {

using Rows = std::set<size_t>;

class Index {
 public:
  void add(const std::string& key, size_t row) {
    const bool decimal = key.ends_with(".0") && parseNumber(key);  // A spreadsheet's doing.
    if (!key.empty()) rows_[lowerCase(key.substr(0, key.size() - (decimal ? 2 : 0)))].insert(row);
  }

  void collect(const std::string& key, Rows& found) const {
    const auto entry = rows_.find(lowerCase(key));
    if (entry != rows_.end()) found.insert(entry->second.begin(), entry->second.end());
  }

 private:
  std::map<std::string, Rows> rows_;
};

struct Candidates {
  Rows rows;
  bool byName = false;
};

// Moodle may put a team's name before a student's, or with blind marking give "Participant".
bool couldBe(const std::string& name, const Gradebook::Student& student) {
  return nameKey(name) == nameKey(student.name) ||
         columnKey(name).ends_with(columnKey(student.name)) ||
         columnKey(student.row[0]) == columnKey(name + student.ownId);
}

class Finder {
 public:
  explicit Finder(const Gradebook& book) : book_(book), system_(lowerCase(book.system)) {
    for (size_t i = 0; i < book.students.size(); ++i) {
      const Gradebook::Student& student = book.students[i];
      ownIds_.add(student.ownId, i);
      hasOwnIds_ |= !student.ownId.empty();
      for (const std::string& id : student.ids) ids_.add(id, i);
      names_.add(nameKey(student.name), i);
    }
  }

  Candidates find(const Identity& who) const {
    const bool fromThisSystem = hasOwnIds_ && who.system == system_;
    Rows rows = fromThisSystem ? byOwnId(who) : Rows{};
    if (!rows.empty()) return {rows};
    // These systems' numbers mean nothing elsewhere, and may equal somebody's student number.
    const bool internal = contains(Strings{"canvas", "moodle", "brightspace"}, who.system);
    if (!internal) ids_.collect(who.student, rows);
    for (const std::string& alias : who.aliases) ids_.collect(alias, rows);
    if (rows.empty() && who.system.empty()) rows = byOwnId(who);
    // If the system's own id is not in its gradebook, a row of that name is a namesake's.
    if (fromThisSystem || !rows.empty()) return {rows};
    names_.collect(nameKey(who.name.empty() ? who.student : who.name), rows);
    return {rows, true};
  }

 private:
  Rows byOwnId(const Identity& who) const {
    Rows rows;
    ownIds_.collect(who.student.substr(0, who.student.find('~')), rows);  // "7~2" claims 7 too.
    // A Moodle team's number looks like a participant's, so the name must agree.
    if (system_ == "moodle" && !who.name.empty()) {
      std::erase_if(rows, [&](size_t row) { return !couldBe(who.name, book_.students[row]); });
    }
    return rows;
  }

  const Gradebook& book_;
  std::string system_;
  bool hasOwnIds_ = false;
  Index ownIds_;
  Index ids_;
  Index names_;
};

}  // namespace

std::vector<Match> matchStudents(const Gradebook& book, const std::vector<Result>& results) {
  const Finder finder(book);
  std::vector<Candidates> candidates;
  std::vector<int> idClaims(book.students.size());
  std::vector<int> allClaims(book.students.size());
  for (const Result& result : results) {
    const Candidates& found = candidates.emplace_back(finder.find(result.who));
    for (const size_t row : found.rows) {
      idClaims[row] += found.byName ? 0 : 1;
      ++allClaims[row];
    }
  }
  std::vector<Match> matches;
  for (const Candidates& found : candidates) {
    Match& match = matches.emplace_back();
    if (found.rows.empty()) continue;
    match = {found.byName ? Match::Kind::kName : Match::Kind::kId, *found.rows.begin()};
    const int claims = (found.byName ? allClaims : idClaims)[match.student];
    if (found.rows.size() > 1 || claims > 1) match.kind = Match::Kind::kUnsure;
  }
  return matches;
}

}  // namespace parlor

#include "tools/course/people/roster.h"

#include <algorithm>

#include "tools/course/systems/systems.h"
#include "tools/formats/moment.h"

namespace parlor {
namespace {

const Strings kNameColumns = {"name", "full name", "student name"};
const Strings kFirstNameColumns = {"first name", "given name", "forename"};
const Strings kLastNameColumns = {"last name", "surname", "family name"};
const Strings kGroupColumns = {"group",  "group name", "team", "team name",
                               "gruppe", "groupe",     "grupo"};

const Strings kSectionColumns = {"section", "lab section", "section name"};

// What lists write for somebody who is in no group.
bool meansNoGroup(const std::string& cell) {
  return contains(Strings{"", "0", "na", "nan", "no", "none", "null", "tba", "tbd", "solo", "alone",
                          "individual", "nogroup", "noteam", "unassigned", "defaultgroup",
                          "defaultteam", "notamemberofanygroup"},
                  columnKey(cell));
}

bool isStaffRole(const std::string& cell) {
  return contains(Strings{"teacher", "instructor", "lecturer", "professor", "staff", "ta", "hta",
                          "teachingassistant", "noneditingteacher", "tutor", "grader", "marker",
                          "observer", "designer"},
                  columnKey(cell));
}

// Moodle's word for it, in some of its languages.
bool saysDraft(const std::string& status) {
  const Strings words = {"draft", "entwurf",  "brouillon", "borrador",
                         "bozza", "rascunho", "concept"};
  const std::string key = columnKey(status);
  return std::ranges::any_of(words, [&](const std::string& it) { return key.starts_with(it); });
}

// Rows of a gradebook that are nobody's.
bool isFiller(const Person& person) {
  return nameKey(person.name) == "points possible" || person.name == "Student, Test";
}

class RosterReader {
 public:
  RosterReader(const fs::path& file, DateOrder order)
      : table_(Table::load(file, knownColumns())), order_(order) {
    for (const std::string& name : idColumns()) {
      for (size_t column = 0; column < table_.header().cells.size(); ++column) {
        if (columnKey(table_.header()[column]) == columnKey(name)) idColumns_.push_back(column);
      }
    }
    if (idColumns_.empty() && !name_ && !last_ && !isForeignWorksheet_) {
      table_.fail(
          table_.header(),
          "the roster needs a header row with a column called student, id, login, email or name.");
    }
  }

  Directory read() {
    std::vector<Person> people;
    for (const Row& row : table_.rows()) {
      if (!isRecord(table_, row)) continue;
      Person person = personIn(row);
      if (person.ids.empty() || isFiller(person) || isRepeat(person, row)) continue;
      if (meansNoGroup(person.group)) person.group.clear();
      person.section = cell(row, section_);
      person.isStaff = isStaffRole(row[role_]);
      person.joined = dateIn(row, joined_);
      person.hasLeft = dateIn(row, left_).has_value();
      addWorksheetCells(row, person);
      people.push_back(person);
    }
    return Directory(std::move(people));
  }

 private:
  static Strings knownColumns() {
    Strings names = idColumns();
    for (const Strings& more : {kNameColumns, kFirstNameColumns, kLastNameColumns, kGroupColumns})
      append(names, more);
    return names;
  }

  static std::string cell(const Row& row, std::optional<size_t> column) {
    return printable(join(splitWords(row[column]), " "));
  }

  // The start of that day.
  std::optional<long long> dateIn(const Row& row, std::optional<size_t> column) const {
    if (row[column].empty() || row[column] == "-") return std::nullopt;
    try {
      return parseMoment(row[column], order_).clock / kDay * kDay;
    } catch (const BadValue& error) {
      table_.fail(row, cat(quote(table_.header()[column]),
                           " takes a date, such as 2027-01-31: ", error.what()));
    }
  }

  // Canvas's "Student" column holds names.
  bool holdsName(const Row& row, size_t column) const {
    return column == student_ && !name_ && !last_ && idColumns_.size() > 1 &&
           row[column].find_first_of(" ,") != std::string::npos;
  }

  // Moodle keeps the order of a worksheet's first columns in every language.
  Person participantIn(const Row& row) const {
    Person person = {
        .ids = {participantNumber(row[0])}, .name = cell(row, 1), .group = cell(row, group_)};
    const auto address =
        std::ranges::find_if(row.cells, [](auto& it) { return contains(it, "@"); });
    if (address != row.cells.end()) person.ids.push_back(printable(*address));
    return person;
  }

  // "Submitted for grading - Extension granted until: Friday, 13 March 2026, 5:00 PM"
  void addWorksheetCells(const Row& row, Person& person) const {
    if (!modified_ || columnKey(row[status_]).starts_with("nosubmission")) return;
    person.lastModified = plainTimeInAnyLanguage(row[modified_]);
    // In another language the status has no known heading, but it comes before that time.
    for (size_t column = status_.value_or(2); column < (status_ ? *status_ + 1 : *modified_);
         ++column) {
      const std::string& status = row[column];
      person.isDraft |= saysDraft(status) && !contains(status, "@");
      const size_t colon = status.find(": ");
      if (colon == std::string::npos || !person.extendedUntil.empty()) continue;
      const std::string rest = status.substr(colon + 2);
      person.extendedUntil = plainTimeInAnyLanguage(rest.substr(0, rest.find(" - ")));
    }
  }

  // Of the two headings "Last modified (...)", the submission's comes first in every language.
  std::optional<size_t> findLastModified() const {
    if (!isForeignWorksheet_) return table_.findColumn({"last modified (submission)"});
    const Strings& headings = table_.header().cells;
    return std::ranges::find_if(headings, [](auto& it) { return it.ends_with(')'); }) -
           headings.begin();
  }

  Person personIn(const Row& row) const {
    if (isForeignWorksheet_) return participantIn(row);
    Person person = {.name = cell(row, name_), .group = cell(row, group_)};
    if (person.name.empty()) person.name = trim(cat(cell(row, first_), ' ', cell(row, last_)));
    for (const size_t column : idColumns_) {
      std::string id = plainId(cell(row, column));
      // Moodle's "Participant 5531", in whichever language.
      if (column == identifier_ && isMoodle_) id.erase(0, id.find_first_of("0123456789"));
      if (holdsName(row, column)) {
        person.name = id;
      } else if (!id.empty() && !contains(person.ids, id)) {
        person.ids.push_back(id);
      }
    }
    if (person.ids.empty() && !person.name.empty()) person.ids = {person.name};
    return person;
  }

  // The same row twice is harmless, as when a student is in two sections. One id for two is not.
  bool isRepeat(const Person& person, const Row& row) {
    const auto [earlier, isNew] = rowOfId_.try_emplace(idKey(person.ids[0]), &row);
    if (isNew) return false;
    const Person other = personIn(*earlier->second);
    if (person.ids == other.ids && person.name == other.name && person.group == other.group &&
        person.ids[0] != person.name)
      return true;
    table_.fail(row, cat(quote(person.ids[0]), " is also in row ", earlier->second->number,
                         ". Give each student one row, and an id of their own."));
  }

  const Table table_;
  const DateOrder order_;
  const std::optional<size_t> student_ = table_.findColumn({"student"});
  const std::optional<size_t> identifier_ = table_.findColumn({"identifier"});
  const bool isMoodle_ =
      table_.findColumn({"last modified (grade)", "last modified (submission)"}).has_value();
  const bool isForeignWorksheet_ = !isMoodle_ && isMoodleWorksheet(table_);
  const std::optional<size_t> name_ = table_.findColumn(kNameColumns);
  const std::optional<size_t> first_ = table_.findColumn(kFirstNameColumns);
  const std::optional<size_t> last_ = table_.findColumn(kLastNameColumns);
  const std::optional<size_t> group_ = table_.findColumn(kGroupColumns);
  const std::optional<size_t> section_ = table_.findColumn(kSectionColumns);
  const std::optional<size_t> role_ = table_.findColumn({"role", "roles"});
  const std::optional<size_t> joined_ = table_.findColumn({"joined"});
  const std::optional<size_t> left_ = table_.findColumn({"left"});
  const std::optional<size_t> status_ = table_.findColumn({"status"});
  const std::optional<size_t> modified_ = findLastModified();
  std::vector<size_t> idColumns_;
  std::map<std::string, const Row*> rowOfId_;
};

}  // namespace

Directory readRoster(const fs::path& file, DateOrder order) {
  return RosterReader(file, order).read();
}

bool tellsOfWork(const Directory& list) {
  return std::ranges::any_of(list.people(),
                             [](auto& it) { return it.isDraft || !it.lastModified.empty(); });
}

const Strings& idColumns() {
  static const Strings kNames = {"student",
                                 "id",
                                 "username",
                                 "login",
                                 "student id",
                                 "identifier",
                                 "sid",
                                 "sis user id",
                                 "sis login id",
                                 "user id",
                                 "id number",
                                 "student number",
                                 "orgdefinedid",
                                 "canvas id",
                                 "github username",
                                 "github",
                                 "email",
                                 "email address",
                                 "alias",
                                 "canvas user id",
                                 "login id"};
  return kNames;
}

bool isRecord(const Table& table, const Row& row) {
  const bool decoration = row[0].starts_with("# ") || columnKey(join(row.cells, "")).empty();
  if (decoration || row.cells == table.header().cells) return false;
  for (size_t column = table.header().cells.size(); column < row.cells.size(); ++column) {
    if (row[column].empty()) continue;
    table.fail(row, cat("it has more cells than the header. Put quotes around a cell that holds ",
                        quote(cat(table.delimiter())), '.'));
  }
  return true;
}

}  // namespace parlor

#include "tools/policy/roster.h"

#include <algorithm>

namespace parlor {
namespace {

const Strings kNameColumns = {"name", "full name", "student name"};
const Strings kFirstNameColumns = {"first name", "given name", "forename"};
const Strings kLastNameColumns = {"last name", "surname", "family name"};
const Strings kGroupColumns = {"group", "group name", "team", "team name"};

// An id without what exports and spreadsheets do to it: #0042, ="0042", '0042, 42.0.
std::string plainId(std::string_view cell) {
  std::string id = trim(cell);
  if (id.starts_with("=\"") && id.ends_with('"')) id = id.substr(2, id.size() - 3);
  if (id.starts_with('#') || id.starts_with('\'')) id.erase(0, 1);
  if (id.ends_with(".0") && parseNumber(id)) id.erase(id.size() - 2);
  return id;
}

std::string idKey(std::string_view id) {
  std::string key = foldCase(plainId(id));
  if (parseInteger(key)) key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
  return key;
}

// Canvas writes "Example, Ada" as "exampleada", so each way to go round the words is a key.
Strings squashedKeys(std::string_view name) {
  Strings words = splitWords(replaceAll(name, ",", " "));
  Strings keys;
  for (size_t i = 0; i < std::min<size_t>(words.size(), 8); ++i) {
    keys.push_back(columnKey(join(words, "")));
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return keys;
}

// Rows of a gradebook that are nobody's.
bool isFiller(const Person& person) {
  return nameKey(person.name) == "points possible" || person.name == "Student, Test";
}

class RosterReader {
 public:
  explicit RosterReader(const fs::path& file) : table_(Table::load(file, knownColumns())) {
    for (const std::string& name : idColumns()) {
      for (size_t column = 0; column < table_.header().cells.size(); ++column) {
        if (columnKey(table_.header()[column]) == columnKey(name)) idColumns_.push_back(column);
      }
    }
    if (idColumns_.empty() && !name_ && !last_) {
      table_.fail(
          table_.header(),
          "the roster needs a header row with a column called student, id, login, email or name.");
    }
  }

  Roster read() {
    Roster roster;
    for (const Row& row : table_.rows()) {
      if (!isRecord(table_, row)) continue;
      const Person person = personIn(row);
      if (person.ids.empty() || isFiller(person) || isRepeat(row)) continue;
      roster.byPerson.add(roster.people.size(), person.ids, person.name);
      roster.byGroup.add(roster.people.size(), {}, person.group);
      roster.people.push_back(person);
    }
    return roster;
  }

 private:
  static Strings knownColumns() {
    Strings names = idColumns();
    for (const Strings* more :
         {&kNameColumns, &kFirstNameColumns, &kLastNameColumns, &kGroupColumns}) {
      names.insert(names.end(), more->begin(), more->end());
    }
    return names;
  }

  std::string cell(const Row& row, std::optional<size_t> column) const {
    return column ? printable(join(splitWords(row[*column]), " ")) : "";
  }

  // Canvas's "Student" column holds names.
  bool holdsName(const Row& row, size_t column) const {
    return column == student_ && !name_ && !last_ && idColumns_.size() > 1 &&
           row[column].find_first_of(" ,") != std::string::npos;
  }

  Person personIn(const Row& row) const {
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
  bool isRepeat(const Row& row) {
    const Person person = personIn(row);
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
  const std::optional<size_t> student_ = table_.findColumn({"student"});
  const std::optional<size_t> identifier_ = table_.findColumn({"identifier"});
  const bool isMoodle_ = table_.findColumn({"last modified (grade)"}).has_value();
  const std::optional<size_t> name_ = table_.findColumn(kNameColumns);
  const std::optional<size_t> first_ = table_.findColumn(kFirstNameColumns);
  const std::optional<size_t> last_ = table_.findColumn(kLastNameColumns);
  const std::optional<size_t> group_ = table_.findColumn(kGroupColumns);
  std::vector<size_t> idColumns_;
  std::map<std::string, const Row*> rowOfId_;
};

}  // namespace

void Directory::add(size_t person, const Strings& ids, std::string_view name) {
  const auto enter = [&](std::string_view kind, const std::string& key) {
    if (key.empty()) return;
    std::vector<size_t>& people = people_[cat(kind, key)];
    if (people.empty() || people.back() != person) people.push_back(person);
  };
  if (!ids.empty()) enter("first:", idKey(ids[0]));
  for (const std::string& id : ids) {
    enter("id:", idKey(id));
    if (contains(id, "@")) enter("mail:", idKey(id.substr(0, id.find('@'))));
  }
  enter("name:", nameKey(name));
  for (const std::string& key : squashedKeys(name)) enter("squashed:", key);
}

std::vector<size_t> Directory::lookUp(const std::string& key) const {
  const auto found = people_.find(key);
  return found == people_.end() ? std::vector<size_t>() : found->second;
}

std::vector<size_t> Directory::withId(std::string_view id) const {
  const std::vector<size_t> people = lookUp("first:" + idKey(id));
  return people.empty() ? lookUp("id:" + idKey(id)) : people;
}

std::vector<size_t> Directory::withName(std::string_view name) const {
  const std::vector<size_t> people = lookUp("name:" + nameKey(name));
  return people.empty() ? lookUp("squashed:" + columnKey(name)) : people;
}

std::vector<size_t> Directory::find(std::string_view text) const {
  std::vector<size_t> people = withId(text);
  if (people.empty()) people = withName(text);
  return people.empty() ? lookUp("mail:" + idKey(text)) : people;
}

std::vector<size_t> Roster::match(const Identity& who, bool& isGroup) const {
  Strings ids = who.aliases;
  ids.insert(ids.begin(), who.student);
  std::vector<size_t> byId;
  for (size_t i = 0; i < ids.size() && byId.empty(); ++i) byId = byPerson.withId(ids[i]);
  const std::vector<size_t> byName = byPerson.withName(who.name);
  std::vector<size_t> members = byGroup.withName(who.name.empty() ? who.student : who.name);
  if (members.empty() && who.name.empty() && !who.aliases.empty())
    members = byGroup.withName(who.aliases[0]);

  // These two number their uploads in their own way, so the number may be another's on the roster.
  const bool ownNumbers = who.system == "moodle" || who.system == "brightspace";
  const bool namesAgree = byId.size() == 1 && std::count(byName.begin(), byName.end(), byId[0]) > 0;
  if (ownNumbers && !namesAgree && !(byName.empty() && members.empty())) byId.clear();

  isGroup = byId.empty() && byName.empty() && !members.empty();
  if (!byId.empty()) return byId;
  if (!byName.empty()) return byName;
  for (size_t i = 0; i < ids.size() && members.empty(); ++i) members = byPerson.find(ids[i]);
  return members;
}

Roster readRoster(const fs::path& file) { return RosterReader(file).read(); }

const Strings& idColumns() {
  static const Strings kNames = {
      "student",      "id",          "username",        "login",   "student id", "identifier",
      "sid",          "sis user id", "sis login id",    "user id", "id number",  "student number",
      "orgdefinedid", "canvas id",   "github username", "github",  "email",      "email address",
      "alias"};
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

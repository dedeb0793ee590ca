#include "tools/course/people/directory.h"

#include <algorithm>
#include <set>

#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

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

// Moodle may put a team's name before a student's.
bool couldBeCalled(const Person& person, const std::string& name) {
  return nameKey(name) == nameKey(person.name) ||
         columnKey(name).ends_with(columnKey(person.name)) ||
         columnKey(name) == columnKey(person.otherName);
}

}  // namespace

std::string plainId(std::string_view cell) {
  std::string id = trim(cell);
  if (id.starts_with("=\"") && id.ends_with('"')) id = id.substr(2, id.size() - 3);
  if (id.starts_with('#') || id.starts_with('\'')) id.erase(0, 1);
  if (id.ends_with(".0") && parseNumber(id)) id.erase(id.size() - 2);
  return id;
}

bool isStrangeName(const std::string& name, const Person& person) {
  if (name.empty() || person.name.empty()) return false;
  const std::string key = columnKey(name);
  return std::ranges::none_of(
      splitWords(nameKey(cat(person.name, ' ', person.group))),
      [&](const std::string& word) { return word.size() > 1 && contains(key, word); });
}

bool isDownloadOfGroups(System system, size_t strangeNames, size_t uploads) {
  return traitsOf(system).namesOneMember && 2 * strangeNames > uploads;
}

std::string idKey(std::string_view id) {
  std::string key = foldCase(plainId(id));
  if (parseInteger(key)) key.erase(0, std::min(key.find_first_not_of('0'), key.size() - 1));
  return key;
}

Directory::Directory(std::vector<Person> people, System system)
    : people_(std::move(people)), system_(system) {
  for (size_t i = 0; i < people_.size(); ++i) {
    const Person& person = people_[i];
    if (!person.ids.empty()) {
      enter(Key::kSpelling, plainId(person.ids[0]), i);
      enter(Key::kFirstId, idKey(person.ids[0]), i);
    }
    for (const std::string& id : person.ids) {
      enter(Key::kId, idKey(id), i);
      if (contains(id, "@")) enter(Key::kMail, idKey(id.substr(0, id.find('@'))), i);
    }
    enter(Key::kOwnId, idKey(person.ownId), i);
    hasOwnIds_ |= !person.ownId.empty();
    const auto enterName = [&](Key kind, const std::string& name) {
      enter(kind, nameKey(name), i);
      for (const std::string& key : squashedKeys(name)) enter(kind, '=' + idKey(key), i);
    };
    enterName(Key::kName, person.name);
    enterName(Key::kName, person.otherName);
    enterName(Key::kGroup, person.group);
  }
}

void Directory::enter(Key kind, const std::string& key, size_t person) {
  if (key.empty() || key == "=") return;
  Places& places = index_[{kind, key}];
  if (places.empty() || places.back() != person) places.push_back(person);
}

Directory::Places Directory::lookUp(Key kind, const std::string& key) const {
  const auto found = index_.find({kind, key});
  return found == index_.end() ? Places() : found->second;
}

// The closest spelling wins, so that 42 and 0042 can both be in a class.
Directory::Places Directory::withId(std::string_view id) const {
  Places places = lookUp(Key::kSpelling, plainId(id));
  // A roster's first column names its students. A gradebook's is no better than its others.
  if (places.empty() && system_ == System::kNone) places = lookUp(Key::kFirstId, idKey(id));
  return places.empty() ? lookUp(Key::kId, idKey(id)) : places;
}

Directory::Places Directory::withAnyId(const Strings& ids) const {
  std::set<size_t> all;
  for (const std::string& id : ids) {
    for (const size_t person : withId(id)) all.insert(person);
  }
  return {all.begin(), all.end()};
}

Directory::Places Directory::withOwnId(const Identity& who) const {
  // "7~2" claims 7 too.
  const std::string id = who.student.substr(0, who.student.find('~'));
  Places places = lookUp(Key::kOwnId, idKey(id));
  const auto isSpelledOtherwise = [&](size_t person) { return people_[person].ownId != id; };
  if (!std::ranges::all_of(places, isSpelledOtherwise)) std::erase_if(places, isSpelledOtherwise);
  if (traitsOf(system_).teamsShareIds && !who.name.empty()) {
    std::erase_if(places, [&](size_t person) { return !couldBeCalled(people_[person], who.name); });
  }
  return places;
}

Directory::Places Directory::withName(Key kind, std::string_view name) const {
  const Places places = lookUp(kind, nameKey(name));
  return places.empty() ? lookUp(kind, '=' + idKey(columnKey(name))) : places;
}

Directory::Match Directory::match(const Identity& who) const {
  const SystemTraits& source = traitsOf(who.system);
  const bool fromThisSystem = hasOwnIds_ && who.system == system_;
  if (const Places own = withOwnId(who); fromThisSystem && !own.empty()) return {own};

  const std::string& called = who.name.empty() ? who.student : who.name;
  const Places named = withName(Key::kName, called);
  Places members = withName(Key::kGroup, called);
  if (members.empty() && who.name.empty() && !who.aliases.empty()) {
    members = withName(Key::kGroup, who.aliases[0]);  // A repository's name, less the assignment's.
  }

  // A roster may have been made from any system's list, but a gradebook is one system's.
  Places byId = source.internalIds && system_ != System::kNone ? Places() : withId(who.student);
  const bool nameAgrees = byId.size() == 1 && std::ranges::count(named, byId[0]) > 0;
  if (source.numbersUploads && !nameAgrees && !(named.empty() && members.empty())) byId.clear();
  if (byId.empty()) byId = withAnyId(who.aliases);
  if (byId.empty() && who.system == System::kNone) byId = withOwnId(who);
  // If the system's own id is not in its gradebook, a row of that name is a namesake's.
  const bool isTeam = source.teamsShareIds && !members.empty();
  if (!byId.empty() || (fromThisSystem && !isTeam)) return {byId};

  if (!named.empty()) return {named, Match::By::kName};
  if (!members.empty()) return {members, Match::By::kGroup};
  Match loose = source.internalIds ? Match() : find(who.student);
  for (size_t i = 0; i < who.aliases.size() && loose.people.empty(); ++i)
    loose = find(who.aliases[i]);
  return loose;
}

Directory::Match Directory::find(std::string_view text) const {
  Match found = {withId(text)};
  if (found.people.empty()) found = {withName(Key::kName, text), Match::By::kName};
  if (found.people.empty()) found.people = lookUp(Key::kMail, idKey(text));
  // An upload that is named after its group stands for the whole group.
  const Places members = withName(Key::kGroup, text);
  const bool isGroup = !members.empty() && std::ranges::includes(members, found.people);
  return isGroup ? Match{members, Match::By::kGroup} : found;
}

}  // namespace parlor

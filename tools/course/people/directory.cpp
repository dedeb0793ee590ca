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

const std::string& nameOrId(const Identity& who) {
  return who.name.empty() ? who.student : who.name;
}

// One way to tell whose an upload is. The first that decides has the last word.
struct Rule {
  std::string_view name;
  bool applies = false;
  Directory::Match found;
  bool isFinal = false;  // It decides even though it finds nobody.

  bool decides() const { return applies && (isFinal || !found.people.empty()); }
};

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

Directory::Places Directory::inGroupOf(const Identity& who) const {
  const Places members = withName(Key::kGroup, nameOrId(who));
  if (!members.empty() || !who.name.empty() || who.aliases.empty()) return members;
  return withName(Key::kGroup, who.aliases[0]);  // A repository's name, less the assignment's.
}

Directory::Match Directory::findFirst(const Strings& texts) const {
  for (const std::string& text : texts) {
    Match found = find(text);
    if (!found.people.empty()) return found;
  }
  return {};
}

Directory::Match Directory::match(const Identity& who) const {
  const SystemTraits& source = traitsOf(who.system);
  const Places sameOwnId = withOwnId(who);
  const Places sameId = withId(who.student);
  const Places sameName = withName(Key::kName, nameOrId(who));
  const Places members = inGroupOf(who);

  const bool isOwnGradebook = hasOwnIds_ && who.system == system_;
  const bool isTeam = source.teamsShareIds && !members.empty();
  // A roster may have been made from any system's list, but a gradebook is one system's.
  const bool idIsForeign = source.internalIds && system_ != System::kNone;
  // The number of an upload may be someone else's id by chance, so a name that is known must agree.
  const bool nameIsKnown = !sameName.empty() || !members.empty();
  const bool nameAgrees = sameId.size() == 1 && std::ranges::count(sameName, sameId[0]) > 0;
  const bool idIsChance = source.numbersUploads && nameIsKnown && !nameAgrees;

  const Rule rules[] = {
      {"own id", isOwnGradebook, {sameOwnId}},
      {"id", !idIsForeign && !idIsChance, {sameId}},
      {"alias", true, {withAnyId(who.aliases)}},
      {"named after an own id", who.system == System::kNone, {sameOwnId}},
      // If the system's own id is not in its gradebook, a row of that name is a namesake's.
      {.name = "not in the gradebook", .applies = isOwnGradebook && !isTeam, .isFinal = true},
      {"name", true, {sameName, Match::By::kName}},
      {"group", true, {members, Match::By::kGroup}},
      {"id as free text", !source.internalIds, find(who.student)},
      {"alias as free text", true, findFirst(who.aliases)},
  };
  for (const Rule& rule : rules) {
    if (rule.decides()) return {rule.found.people, rule.found.by, rule.name};
  }
  return {};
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

bool Directory::areOfGroups(const std::vector<Identity>& uploads) const {
  size_t known = 0;
  size_t strange = 0;
  for (const Identity& who : uploads) {
    const Places places = match(who).people;
    if (places.size() != 1) continue;
    ++known;
    if (traitsOf(who.system).namesOneMember && isStrangeName(who.name, people_[places[0]]))
      ++strange;
  }
  return 2 * strange > known;
}

}  // namespace parlor

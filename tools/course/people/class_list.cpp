#include "tools/course/people/class_list.h"

#include <algorithm>
#include <utility>

#include "tools/course/systems/systems.h"

namespace parlor {
namespace {

void addRosterDetails(const Person& person, Seat& seat) {
  Identity& who = seat.who;
  seat.rosterName = person.name;
  if (!person.section.empty()) who.section = person.section;
  if (!person.name.empty() && (who.name.empty() || traitsOf(who.system).squashesNames)) {
    seat.ownName = std::exchange(who.name, person.name);
  }
  for (const std::string& id : person.ids) {
    if (id == who.student || contains(who.aliases, id)) continue;
    who.aliases.push_back(id);
    seat.rosterAliases.push_back(id);
  }
}

// Of a group's uploads, the latest that could be graded stands for those who have none.
auto merit(const HandIn& handIn) {
  const Status status = handIn.evidence.status;
  return std::tuple(status == Status::kGraded, status == Status::kError, handIn.who.submittedAt);
}

}  // namespace

ClassList::ClassList(const Directory& roster, const std::vector<HandIn>& handIns,
                     const std::vector<Identity>& earlier, bool wholeClass)
    : roster_(roster) {
  std::vector<const HandIn*> inOrder;
  for (const HandIn& handIn : handIns) inOrder.push_back(&handIn);
  std::ranges::sort(inOrder, {}, [](const HandIn* it) { return it->who.student; });
  for (const HandIn* handIn : inOrder) seatUpload(*handIn);
  noteStrangeNames();
  noteClashes();
  for (size_t person = 0; wholeClass && person < roster.people().size(); ++person) {
    const Person& listed = roster.people()[person];
    if (!byPerson_.contains(person) && !listed.isStaff && !listed.hasLeft)
      seatWithoutUpload(listed);
  }
  index();
  const size_t seated = seats_.size();
  for (const Identity& who : earlier) {
    if (!seatOf(who) && !hasLeft(who.student))
      add({.who = {who.student, who.name, who.system, who.aliases}});
  }
  if (seats_.size() > seated) index();
}

void ClassList::seatUpload(const HandIn& handIn) {
  const size_t place = seats_.size();
  taken_.insert(foldCase(handIn.who.student));
  Seat& seat = seats_.emplace_back(Seat{handIn.who, &handIn});
  if (roster_.people().empty()) return;
  const Directory::Match match = roster_.match(seat.who);
  if (match.people.empty()) {
    seat.review.emplace_back("Not on the roster.");
    unmatched_.push_back(quote(seat.who.student));
    return;
  }
  if (match.people.size() > 1 && !match.isGroup()) {
    Strings ids;
    for (const size_t person : match.people) ids.push_back(quote(roster_.people()[person].ids[0]));
    seat.review.push_back(cat("On the roster this could be ", join(ids, " or "), ". Put ",
                              quote(seat.who.student), " in a column \"alias\" of the right row."));
    seat.open.push_back(seat.review.back());
    unmatched_.push_back(quote(seat.who.student));
    return;
  }
  const Person& person = roster_.people()[match.people[0]];
  seat.person = &person;
  if (person.isStaff) seat.review.emplace_back("The roster lists this person as staff.");
  seat.group = person.group;
  if (!person.group.empty()) byGroup_[columnKey(person.group)].push_back(place);
  seat.isGroup = match.isGroup();
  if (seat.isGroup) return;
  if (isStrangeName(seat.who.name, person)) strangers_.push_back(place);
  byPerson_[match.people[0]].push_back(place);
  addRosterDetails(person, seat);
}

void ClassList::noteStrangeNames() {
  if (strangers_.empty()) return;
  std::vector<Identity> uploads;
  for (const Seat& seat : seats_) uploads.push_back(seat.handIn->who);
  isOfGroups_ = roster_.areOfGroups(uploads);
  if (isOfGroups_) return;
  for (const size_t place : strangers_) {
    Seat& seat = seats_[place];
    seat.review.push_back(cat("The download calls this student ", quote(seat.handIn->who.name),
                              ", but the roster's id is that of ", quote(seat.rosterName), '.'));
  }
}

bool ClassList::differ(const Uploads& uploads) const {
  const auto hashOf = [&](size_t it) { return seats_[it].handIn->evidence.submissionHash; };
  return std::ranges::any_of(uploads, [&](size_t it) { return hashOf(it) != hashOf(uploads[0]); });
}

void ClassList::noteClashes() {
  for (const auto& [person, uploads] : byPerson_) {
    if (uploads.size() < 2) continue;
    const std::string clash = cat(uploads.size(), " uploads are from the roster's ",
                                  quote(roster_.people()[person].ids[0]), '.');
    for (const size_t upload : uploads) {
      seats_[upload].review.push_back(clash);
      seats_[upload].open.push_back(clash + " Keep one in the download, and grade again.");
    }
  }
  for (const auto& [group, uploads] : byGroup_) {
    for (const size_t upload : differ(uploads) ? uploads : Uploads()) {
      seats_[upload].review.emplace_back(
          "The members of this group handed in different work. Each who did is graded on their "
          "own.");
    }
  }
}

// A roster's "group" may be a whole lab class, so only the download can show that it is a team.
void ClassList::shareUpload(const Uploads& uploads, const Person& person, Seat& seat) const {
  const auto meritOf = [&](size_t upload) { return merit(*seats_[upload].handIn); };
  const Seat& owner = seats_[std::ranges::max(uploads, {}, meritOf)];
  seat.handIn = owner.handIn;
  seat.copiedFrom = owner.who.student;
  seat.handedInBy = displayName(owner.who);
  seat.who = {.submittedAt = owner.who.submittedAt,
              .markedLate = owner.who.markedLate,
              .partners = {owner.who.student}};
  const bool isNamed = std::ranges::any_of(owner.who.partners, [&](const std::string& partner) {
    return std::ranges::count(person.ids, idKey(partner), idKey) > 0;
  });
  if (owner.isGroup || isOfGroups_ || isNamed) return;
  constexpr std::string_view kAdvice =
      " If the roster's groups are not teams, call that column \"section\".";
  seat.review.push_back(cat("Has the result of ", quote(seat.copiedFrom),
                            ", though only the roster says that they are a team.", kAdvice));
  if (differ(uploads)) {
    seat.open.push_back(cat("They handed in nothing, and the others of their group different work.",
                            kAdvice, " Else give a total in marks.csv."));
  }
}

void ClassList::seatWithoutUpload(const Person& person) {
  Seat seat = {.person = &person, .group = person.group};
  if (const auto group = byGroup_.find(columnKey(person.group)); group != byGroup_.end()) {
    shareUpload(group->second, person, seat);
  } else if (!person.lastModified.empty() && !person.isDraft && unmatched_.empty()) {
    seat.open.emplace_back(
        "Moodle's worksheet has work from them, but the download does not. Download it again, or "
        "give a total in marks.csv.");
  } else if (!unmatched_.empty()) {
    seat.open.push_back(cat("They seem to be missing, but the roster does not say who handed in ",
                            someOf(unmatched_),
                            ". Put each of those ids in a column \"alias\" of roster.csv, or in a "
                            "new row."));
  }
  if (isOfGroups_ && person.group.empty()) {
    seat.review.emplace_back(
        "The download is of groups, and names one member of each. Add a column \"group\" to "
        "roster.csv, and run `parlor report`.");
    seat.open.push_back(seat.review.back());
  }
  seat.who.student = studentId(person.ids[0]);
  add(std::move(seat));
  addRosterDetails(person, seats_.back());
}

// Under an id that no other seat has.
void ClassList::add(Seat seat) {
  const std::string id = seat.who.student;
  for (int i = 2; !taken_.insert(foldCase(seat.who.student)).second; ++i)
    seat.who.student = cat(id, '~', i);
  seats_.push_back(std::move(seat));
}

void ClassList::index() {
  std::ranges::sort(seats_, {}, [](const Seat& it) { return it.who.student; });
  std::vector<Person> people;
  for (const Seat& seat : seats_) {
    Person person = {.ids = {seat.who.student},
                     .name = seat.who.name,
                     .group = seat.group,
                     .otherName = seat.rosterName};
    append(person.ids, seat.who.aliases);
    person.ids.push_back(pseudonym(seat.who.student));
    // They went by the roster's id for as long as they had no upload of their own.
    const bool isOnRoster = seat.person != nullptr && !seat.isGroup;
    const std::string earlier = isOnRoster ? studentId(seat.person->ids[0]) : seat.who.student;
    if (!taken_.contains(foldCase(earlier))) person.ids.push_back(pseudonym(earlier));
    people.push_back(std::move(person));
  }
  directory_ = Directory(std::move(people));
}

Directory::Match ClassList::find(const std::string& who) const {
  const Directory::Match match = directory_.find(who);
  if (match.people.size() < 2 || match.isGroup()) return match;
  throw BadValue(cat(quote(who), " could be ", quote(seats_[match.people[0]].who.student), " or ",
                     quote(seats_[match.people[1]].who.student), ". Write the one that you mean."));
}

bool ClassList::hasLeft(const std::string& who) const {
  const Directory::Places people = roster_.find(who).people;
  return !people.empty() &&
         std::ranges::all_of(people, [&](size_t it) { return roster_.people()[it].hasLeft; });
}

std::string ClassList::whyUnknown(const std::string& who) const {
  Strings known;
  for (const Person& person : directory_.people()) {
    append(known, person.ids);
    append(known, {person.name, person.group});
  }
  std::erase(known, "");
  const bool hasRoster = !roster_.people().empty();
  return cat(quote(who), " is no student or group of this class.", didYouMean(who, known),
             hasRoster ? "" : " A student who handed nothing in is known only from a roster.csv.");
}

std::optional<size_t> ClassList::seatOf(const Identity& who) const {
  // By id alone: a namesake must not inherit anything.
  const Directory::Match match = directory_.match({.student = who.student, .aliases = who.aliases});
  const bool isSure = match.people.size() == 1 && match.by == Directory::Match::By::kId;
  return isSure ? std::optional(match.people[0]) : std::nullopt;
}

}  // namespace parlor

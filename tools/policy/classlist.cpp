#include "tools/policy/classlist.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <utility>

namespace parlor {
namespace {

void addRosterDetails(const Person& person, Result& result) {
  Identity& who = result.who;
  // Canvas's names are run together, and the roster's reads better.
  if (!person.name.empty() && (who.name.empty() || who.system == "canvas")) {
    result.ownName = std::exchange(who.name, person.name);
  }
  for (const std::string& id : person.ids) {
    if (id == who.student || contains(who.aliases, id)) continue;
    who.aliases.push_back(id);
    result.rosterAliases.push_back(id);
  }
}

bool shareAWord(std::string_view a, std::string_view b) {
  const Strings words = splitWords(nameKey(a));
  const std::string other = columnKey(b);
  return std::any_of(words.begin(), words.end(),
                     [&](const auto& word) { return contains(other, word); });
}

}  // namespace

ClassList::ClassList(const Roster& roster, std::vector<Result>& results, bool wholeClass)
    : roster_(roster),
      results_(results),
      resultsOf_(roster.people.size()),
      sources_(results.size()) {
  std::iota(sources_.begin(), sources_.end(), 0);
  if (!roster.people.empty()) matchUploads();
  if (wholeClass) addTheRest();
  for (size_t i = 0; i < results.size(); ++i) {
    Strings ids = results[i].who.aliases;
    ids.insert(ids.begin(), results[i].who.student);
    byResult_.add(i, ids, results[i].who.name);
  }
  for (const auto& [group, uploads] : uploadsOf_) {
    for (const size_t upload : uploads) byGroup_.add(upload, {group}, "");
  }
  for (size_t person = 0; person < roster.people.size(); ++person) {
    for (const size_t result : resultsOf_[person]) {
      byResult_.add(result, {}, roster.people[person].name);
      byGroup_.add(result, {columnKey(roster.people[person].group)}, "");
    }
  }
}

void ClassList::review(size_t result, const std::string& why) {
  results_[result].policyReview.push_back(why);
}

void ClassList::matchUploads() {
  for (size_t i = 0; i < results_.size(); ++i) {
    bool isGroup = false;
    const std::vector<size_t> people = roster_.match(results_[i].who, isGroup);
    if (people.empty()) {
      review(i, "Not on the roster.");
      continue;
    }
    if (people.size() > 1 && !isGroup) {
      Strings ids;
      for (const size_t person : people) ids.push_back(quote(roster_.people[person].ids[0]));
      review(i, cat("On the roster this could be ", join(ids, " or "), ". Put ",
                    quote(results_[i].who.student), " in a column \"alias\" of the right row."));
      continue;
    }
    const Person& person = roster_.people[people[0]];
    if (!person.group.empty()) uploadsOf_[columnKey(person.group)].push_back(i);
    if (isGroup) continue;
    const std::string& name = results_[i].who.name;
    if (!name.empty() && !person.name.empty() && !shareAWord(person.name, name) &&
        !shareAWord(person.group, name)) {
      review(i, cat("The download calls this student ", quote(name),
                    ", but the roster's id is that of ", quote(person.name), '.'));
    }
    resultsOf_[people[0]].push_back(i);
    addRosterDetails(person, results_[i]);
  }
  for (size_t person = 0; person < resultsOf_.size(); ++person) {
    if (resultsOf_[person].size() < 2) continue;
    for (const size_t result : resultsOf_[person]) {
      review(result, cat(resultsOf_[person].size(), " uploads are from the roster's ",
                         quote(roster_.people[person].ids[0]), '.'));
    }
  }
  for (const auto& [group, uploads] : uploadsOf_) {
    std::set<std::string> hashes;
    for (const size_t upload : uploads) hashes.insert(results_[upload].submissionHash);
    if (hashes.size() < 2) continue;
    for (const size_t upload : uploads)
      review(upload,
             "The members of this group handed in different work. Each who did is graded on their "
             "own.");
  }
}

void ClassList::addTheRest() {
  std::set<std::string> taken;
  for (const Result& result : results_) taken.insert(foldCase(result.who.student));
  const auto rank = [&](size_t upload) {
    const Result& it = results_[upload];
    return std::tuple(it.status == Status::kGraded, it.status == Status::kError,
                      it.who.submittedAt);
  };
  for (size_t index = 0; index < roster_.people.size(); ++index) {
    if (!resultsOf_[index].empty()) continue;
    const Person& person = roster_.people[index];
    Result result = {.status = Status::kMissing, .reason = "Nothing was handed in."};
    size_t source = results_.size();
    if (const auto group = uploadsOf_.find(columnKey(person.group)); group != uploadsOf_.end()) {
      source = *std::max_element(group->second.begin(), group->second.end(),
                                 [&](size_t a, size_t b) { return rank(a) < rank(b); });
      result = results_[source];
      result.copiedFrom = result.who.student;
      result.who = {.submittedAt = result.who.submittedAt,
                    .markedLate = result.who.markedLate,
                    .partners = {result.copiedFrom}};
      result.policyReview.clear();
      result.review.clear();
    }
    const std::string id = studentId(person.ids[0]);
    result.who.student = id;
    for (int i = 2; !taken.insert(foldCase(result.who.student)).second; ++i)
      result.who.student = cat(id, '~', i);
    addRosterDetails(person, result);
    resultsOf_[index] = {results_.size()};
    sources_.push_back(source);
    results_.push_back(std::move(result));
  }
}

ClassList::Found ClassList::find(const std::string& who) const {
  std::vector<size_t> students = byResult_.find(who);
  std::vector<size_t> members = byGroup_.withId(columnKey(who));
  // An upload that is named after its group stands for the whole group.
  const auto isMember = [&](size_t result) {
    return std::count(members.begin(), members.end(), result) > 0;
  };
  const bool isGroup = !members.empty() && std::all_of(students.begin(), students.end(), isMember);
  std::vector<size_t>& results = isGroup ? members : students;
  std::sort(results.begin(), results.end());
  results.erase(std::unique(results.begin(), results.end()), results.end());
  for (const size_t result : students) {
    if (!isGroup && results_[result].who.student == who) return {{result}};
  }
  return {results, isGroup};
}

void ClassList::undo(std::vector<Result>& results) {
  std::erase_if(results, [](const Result& it) {
    return it.status == Status::kMissing || !it.copiedFrom.empty();
  });
  for (Result& result : results) {
    if (result.ownName) result.who.name = *std::exchange(result.ownName, {});
    for (const std::string& alias : std::exchange(result.rosterAliases, {}))
      std::erase(result.who.aliases, alias);
  }
}

}  // namespace parlor

#include "tools/course/publish/downloads.h"

#include <algorithm>

#include "tools/course/policy/grade_class.h"
#include "tools/formats/hash.h"

namespace parlor {
namespace {

bool isScoredUpload(const Result& result) {
  return isOfOwnUpload(result) && result.status != Status::kError;
}

// Without what people and the policy have added or taken.
double testedShare(const Result& result) {
  double sum = 0;
  for (const TaskResult& task : result.tasks) sum += task.manual ? 0 : task.score;
  return result.maxScore > 0 ? sum / result.maxScore : 0;
}

}  // namespace

std::string hashOfDownload(const std::vector<HandIn>& handIns) {
  std::string uploads;
  for (const auto& [student, handIn] : byStudent(handIns))
    uploads += cat(student, ' ', handIn->evidence.submissionHash, '\n');
  return hashText(uploads);
}

std::string signOfEarningNothing(const std::vector<Result>& results) {
  const size_t uploads = std::ranges::count_if(results, isScoredUpload);
  const size_t empty = std::ranges::count_if(
      results, [](const Result& it) { return isScoredUpload(it) && testedShare(it) == 0; });
  if (empty < 2 || 4 * empty <= 3 * uploads) return "";
  return cat(empty, " of ", uploads, " uploads earn nothing.");
}

std::string signOfEarningLess(const std::vector<Result>& before, const std::vector<Result>& after) {
  const auto earlier = byStudent(before);
  const size_t uploads = std::ranges::count_if(after, isScoredUpload);
  const size_t worse = std::ranges::count_if(after, [&](const Result& it) {
    const auto old = earlier.find(it.who.student);
    return isScoredUpload(it) && old != earlier.end() &&
           old->second->submissionHash != it.submissionHash &&
           testedShare(*old->second) > testedShare(it);
  });
  if (worse < 2 || 2 * worse <= uploads) return "";
  return cat(worse, " of ", uploads,
             " uploads are new and earn less than before. The earlier reports are in earlier/, and "
             "grading the earlier download again brings them back.");
}

void openAbsentSections(std::vector<Result>& results) {
  std::map<std::string, std::vector<Result*>> sections;
  for (Result& result : results) sections[result.who.section].push_back(&result);
  for (const auto& [name, members] : sections) {
    const auto isMissing = [](const Result* it) { return it->status == Status::kMissing; };
    if (name.empty() || members.size() < 2 || !std::ranges::all_of(members, isMissing)) continue;
    for (Result* member : members) {
      if (member->givenTotal) continue;
      member->open.push_back(
          cat("The download has nothing from the section ", quote(name), '.', kIfItIsRight));
    }
  }
}

const HandIn* uploadOfSamePerson(const Identity& who, const std::vector<HandIn>& others,
                                 const Directory& roster) {
  for (const HandIn& other : others) {
    if (other.who.student == who.student) return &other;
  }
  const Directory::Match match = roster.match(who);
  std::vector<const HandIn*> found;
  for (const HandIn& other : others) {
    const bool isAlias = contains(other.who.aliases, who.student);
    const bool isSameOnRoster = match.people.size() == 1 && !match.isGroup() &&
                                roster.match(other.who).people == match.people;
    if (isAlias || isSameOnRoster) found.push_back(&other);
  }
  return found.size() == 1 ? found[0] : nullptr;
}

void takePlaceOf(const HandIn& old, HandIn& handIn) {
  Identity& who = handIn.who;
  who.student = old.who.student;
  if (who.section.empty()) who.section = old.who.section;
  if (who.system == System::kNone) {  // Its name says little of the student.
    who.name = old.who.name;
    who.aliases = old.who.aliases;
    who.partners = old.who.partners;
    who.uploadName = old.who.uploadName;
  }
  if (handIn.added) handIn.added->over = old.added ? old.added->over : old.evidence.submissionHash;
}

bool outlasts(const HandIn& added, const HandIn* downloaded) {
  if (downloaded == nullptr) return true;
  const std::string& hash = downloaded->evidence.submissionHash;
  if (hash == added.evidence.submissionHash) return false;
  const std::string& time = downloaded->who.submittedAt;
  return hash == added.added->over || (!time.empty() && time < added.who.submittedAt);
}

}  // namespace parlor

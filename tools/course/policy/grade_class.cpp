#include "tools/course/policy/grade_class.h"

#include <algorithm>

#include "tools/course/people/class_list.h"
#include "tools/course/policy/grade_seat.h"
#include "tools/course/policy/mark_log.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

// "AsksAgain", "asks again" and, for all its parameters, "AsksAgain/3".
bool isMeant(const VoidedTest& voided, const std::string& name) {
  if (voided.test.empty() || voided.test == name) return true;
  const std::string key = columnKey(voided.test);
  return !key.empty() &&
         (key == columnKey(name) || key == columnKey(name.substr(0, name.find('/'))));
}

// What is decided for everyone alike.
Decisions voidTests(const Policy& policy, const ClassEvidence& all) {
  Decisions decisions;
  for (const VoidedTest& voided : policy.voided) {
    std::set<std::string> names;
    for (const HandIn& handIn : all.handIns) {
      if (!handIn.evidence.tests.contains(voided.task)) continue;
      for (const TestResult& test : handIn.evidence.tests.at(voided.task)) names.insert(test.name);
    }
    bool found = false;
    for (const std::string& name : names) {
      if (!isMeant(voided, name)) continue;
      decisions.voided.emplace(voided.task, name);
      found = true;
    }
    if (found || names.empty() || !all.isWhole) continue;
    const Strings known(names.begin(), names.end());
    throw UsageError(cat(voided.place, ": ", voided.task, " has no test ", quote(voided.test), '.',
                         didYouMean(voided.test, known), " Its tests are ",
                         excerpt(join(known, ", "), 1000), '.'));
  }
  return decisions;
}

// For each seat, the rows of a sheet that are about it: the narrowest first.
template <typename Row>
std::vector<std::vector<Row>> distribute(const std::vector<Row>& rows, const ClassList& list,
                                         bool isWhole) {
  std::vector<std::vector<Row>> bySeat(list.seats().size());
  for (Row row : rows) {
    if (row.who == kEveryone) {
      row.reach = Subject::Reach::kClass;
      for (size_t seat = 0; seat < bySeat.size(); ++seat) {
        const HandIn* const handIn = list.seats()[seat].handIn;
        if (handIn != nullptr && handIn->evidence.status != Status::kUnreadable)
          bySeat[seat].push_back(row);
      }
      continue;
    }
    try {
      const Directory::Match match = list.find(row.who);
      if (match.people.empty() && isWhole && !list.hasLeft(row.who))
        throw BadValue(list.whyUnknown(row.who));
      if (match.isGroup()) row.reach = Subject::Reach::kGroup;
      for (const size_t seat : match.people) bySeat[seat].push_back(row);
    } catch (const BadValue& error) {
      throw UsageError(cat(row.place, ": ", error.what()));
    }
  }
  for (std::vector<Row>& some : bySeat) std::ranges::stable_sort(some, {}, &Row::reach);
  return bySeat;
}

// For each seat. Those who share an upload share their extensions.
std::vector<Extensions> shareExtensions(const Policy& policy, const ClassList& list, bool isWhole) {
  std::map<const HandIn*, Extensions> shared;
  std::vector<Extensions> rows = distribute(policy.extensions, list, isWhole);
  for (size_t i = 0; i < rows.size(); ++i) {
    const Seat& seat = list.seats()[i];
    if (const auto extension = extensionOnWorksheet(policy, seat)) rows[i].push_back(*extension);
    const auto ofSection = policy.deadlinesBySection.find(columnKey(seat.who.section));
    if (ofSection != policy.deadlinesBySection.end())
      rows[i].push_back({.ofSection = ofSection->second});
    std::vector<const HandIn*> uploads = {seat.handIn};
    for (const std::string& partner : seat.who.partners) {
      if (const auto other = list.seatOf({partner})) uploads.push_back(list.seats()[*other].handIn);
    }
    std::erase(uploads, nullptr);
    for (const HandIn* upload : uploads)
      shared[upload].insert(shared[upload].end(), rows[i].begin(), rows[i].end());
  }
  for (size_t i = 0; i < rows.size(); ++i) {
    if (list.seats()[i].handIn != nullptr) rows[i] = shared[list.seats()[i].handIn];
  }
  return rows;
}

// Every page saves its sheet under the marker's name, so last week's is easily taken for this one.
void refuseForeignSheets(const Policy& policy, const ClassEvidence& all) {
  std::set<std::string> known = all.earlierUploads;
  for (const HandIn& handIn : all.handIns) known.insert(uploadTag(handIn.evidence.submissionHash));
  for (const auto& [sheet, uploads] : policy.uploadsBySheet) {
    const size_t ours =
        std::ranges::count_if(uploads, [&](auto& it) { return known.contains(it); });
    if (2 * ours >= uploads.size()) continue;
    throw UsageError(cat(sheet,
                         " seems to be for another assignment: it is about uploads that were never "
                         "graded here. Move it away or, if it does belong here, empty its column "
                         "\"upload\"."));
  }
}

// Without the rows that a page wrote about someone who is no longer here.
Marks marksOfClass(const Policy& policy, const ClassList& list, Strings* notes) {
  std::set<std::string> gone;
  Marks marks = policy.marks;
  std::erase_if(marks, [&](const Mark& row) {
    if (row.save.empty() || row.who == kEveryone || list.knows(row.who)) return false;
    if (!row.isRemoval()) gone.insert(quote(row.who));
    return true;
  });
  if (notes != nullptr && !gone.empty()) {
    notes->push_back(cat("The markers' rows about ", someOf({gone.begin(), gone.end()}),
                         " do not count, since this class has nobody of that name."));
  }
  return marks;
}

std::optional<long long> cutoffWith(const Policy& policy, const Extensions& extensions) {
  const std::optional<long long> due = deadlineWith(policy, extensions);
  return due ? *due + policy.late.value_or(LateRule()).grace : due;
}

// Why only grading again can tell this upload's grade, or "".
std::string whyOutdated(const HandIn& handIn, const ClassEvidence& all,
                        std::optional<long long> cutoff) {
  const Evidence& evidence = handIn.evidence;
  if (evidence.status == Status::kGraded && !evidence.testsHash.empty() &&
      evidence.testsHash != all.testsHash)
    return "The tests have changed since this was graded. Grade the class again.";
  if (handIn.cutoff && handIn.cutoff != cutoff)
    return cat("The deadline has moved since --at-deadline chose the commit. Grade ",
               handIn.added ? "this upload" : "the class", " again.");
  return "";
}

}  // namespace

std::vector<long long> deadlinesOf(const Policy& policy, const std::vector<Identity>& uploads) {
  if (!policy.deadline || !policy.calendar.zone)
    throw UsageError("--at-deadline needs a \"deadline:\" and a \"time_zone:\" in policy.yaml.");
  std::vector<HandIn> handIns;
  for (const Identity& who : uploads) handIns.push_back({who});
  const ClassList list(policy.roster, handIns, {}, true);
  const std::vector<Extensions> extensions = shareExtensions(policy, list, false);
  std::vector<long long> deadlines(handIns.size());
  for (size_t i = 0; i < extensions.size(); ++i) {
    if (const HandIn* const handIn = list.seats()[i].handIn)
      deadlines[handIn - handIns.data()] = *cutoffWith(policy, extensions[i]);
  }
  return deadlines;
}

void checkStudentsOf(const Policy& policy, const std::vector<Identity>& uploads) {
  std::vector<HandIn> handIns;
  for (const Identity& who : uploads) handIns.push_back({who});
  const ClassList list(policy.roster, handIns, {}, true);
  distribute(marksOfClass(policy, list, nullptr), list, true);
  distribute(policy.extensions, list, true);
}

std::vector<Result> gradeClass(const Policy& policy, const Rubric& rubric, const ClassEvidence& all,
                               Strings* notes) {
  if (all.isWhole) refuseForeignSheets(policy, all);
  std::vector<Identity> keepers;
  for (const EarlierScore& score : all.scores) {
    if (!score.isOffer || score.kept.share > 0) keepers.push_back(score.who);
  }
  const ClassList list(policy.roster, all.handIns, keepers, all.isWhole);
  std::vector<std::vector<EarlierScore>> scores(list.seats().size());
  for (const EarlierScore& score : all.scores) {
    if (const auto seat = list.seatOf(score.who)) scores[*seat].push_back(score);
  }
  std::set<std::optional<size_t>> hadUploads;
  for (const Identity& who : all.hadUploads) hadUploads.insert(list.seatOf(who));
  const Decisions forEveryone = voidTests(policy, all);
  std::vector<Marks> marks =
      distribute(marksOfClass(policy, list, all.isWhole ? notes : nullptr), list, all.isWhole);
  shareWithinTeams(list.seats(), marks);
  const std::vector<Extensions> extensions = shareExtensions(policy, list, all.isWhole);

  std::vector<Result> results;
  for (size_t i = 0; i < list.seats().size(); ++i) {
    Seat seat = list.seats()[i];
    const SeatPolicy own = {currentRows(marks[i]), extensions[i], scores[i], forEveryone};
    const bool hasNoCode =
        seat.handIn == nullptr || seat.handIn->evidence.status == Status::kUnreadable;
    const bool hadUpload = hasNoCode && scores[i].empty() && hadUploads.contains(i);
    if (hadUpload) {
      seat.open.push_back(
          cat("An earlier download had their code, and this one lacks it.", kIfItIsRight));
    } else if (seat.handIn != nullptr) {
      seat.open.push_back(whyOutdated(*seat.handIn, all, cutoffWith(policy, own.extensions)));
      std::erase(seat.open, "");
    }
    results.push_back(gradeSeat(policy, rubric, seat, own));
    results.back().hadUpload = hadUpload;
  }
  return results;
}

}  // namespace parlor

#include "tools/course/policy/grade_class.h"

#include <algorithm>

#include "tools/course/people/class_list.h"
#include "tools/course/policy/lateness.h"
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

// The rows of a sheet that are about one seat.
template <typename Row>
struct RowsFor {
  std::vector<const Row*> own;
  std::vector<const Row*> group;
};

template <typename Row>
std::vector<RowsFor<Row>> distribute(const std::vector<Row>& rows, const ClassList& list,
                                     bool isWhole) {
  std::vector<RowsFor<Row>> bySeat(list.seats().size());
  for (const Row& row : rows) {
    try {
      const Directory::Match match = list.find(row.who);
      if (match.people.empty() && isWhole) throw BadValue(list.whyUnknown(row.who));
      for (const size_t seat : match.people)
        (match.isGroup() ? bySeat[seat].group : bySeat[seat].own).push_back(&row);
    } catch (const BadValue& error) {
      throw UsageError(cat(row.place, ": ", error.what()));
    }
  }
  return bySeat;
}

using ExtensionsByUpload = std::map<const HandIn*, std::vector<const Extension*>>;

// Those who share an upload share their extensions.
ExtensionsByUpload shareExtensions(const Policy& policy, const ClassList& list, bool isWhole) {
  ExtensionsByUpload shared;
  const std::vector<RowsFor<Extension>> rows = distribute(policy.extensions, list, isWhole);
  for (size_t i = 0; i < rows.size(); ++i) {
    const Seat& seat = list.seats()[i];
    std::vector<const HandIn*> uploads = {seat.handIn};
    for (const std::string& partner : seat.who.partners) {
      if (const auto other = list.seatOf({partner})) uploads.push_back(list.seats()[*other].handIn);
    }
    for (const HandIn* upload : uploads) {
      for (const auto* some : {&rows[i].own, &rows[i].group}) {
        shared[upload].insert(shared[upload].end(), some->begin(), some->end());
      }
    }
  }
  return shared;
}

// One mark for each task and for the total, and one adjustment for each reason. So a row that was
// pasted twice counts once.
bool areForTheSame(const Mark& a, const Mark& b) {
  return a.task == b.task && (a.task != kAdjust || a.reason == b.reason);
}

// A student's own row comes before their group's. Rows that agree give all their reasons.
std::vector<Mark> chooseMarks(const RowsFor<Mark>& rows, const std::string& student) {
  std::vector<Mark> chosen;
  for (const auto* some : {&rows.own, &rows.group}) {
    const long earlier = std::ssize(chosen);
    for (const Mark* mark : *some) {
      const auto same =
          std::ranges::find_if(chosen, [&](auto& it) { return areForTheSame(it, *mark); });
      if (same == chosen.end()) {
        chosen.push_back(*mark);
      } else if (same->points == mark->points) {
        const bool isNew = !contains(cat('\n', same->reason, '\n'), cat('\n', mark->reason, '\n'));
        if (isNew) same->reason = trim(cat(same->reason, '\n', mark->reason));
      } else if (same - chosen.begin() >= earlier) {
        throw UsageError(cat(mark->place, ": ", quote(student),
                             " already has another mark for this, in ", same->place,
                             ". Keep one."));
      }
    }
  }
  return chosen;
}

// All that the policy has to say of one seat.
struct SeatPolicy {
  std::vector<Mark> marks;
  std::vector<const Extension*> extensions;
  RowsFor<LineComment> comments;
};

// In the order of the code, and each once.
std::vector<Comment> commentsIn(const RowsFor<LineComment>& rows) {
  std::vector<Comment> comments;
  for (const auto* some : {&rows.own, &rows.group}) {
    for (const LineComment* row : *some) comments.push_back(row->comment);
  }
  const auto key = [](const Comment& it) { return std::tie(it.file, it.line, it.text, it.upload); };
  std::ranges::stable_sort(comments, {}, key);
  comments.erase(std::ranges::unique(comments, {}, key).begin(), comments.end());
  return comments;
}

// As an adjustment, so that the parts of the score add up. Returns the points, if any are withheld.
std::optional<double> withhold(const Policy& policy, const Rubric& rubric, double earned,
                               Decisions& decisions, Strings& review) {
  Strings waiting;
  for (const Task& task : rubric.tasks) {
    const bool required = task.required || contains(policy.required, task.id);
    if (required && !decisions.marks.contains(task.id)) waiting.push_back(task.id);
  }
  if (waiting.empty()) return std::nullopt;
  for (const Adjustment& adjustment : decisions.adjustments) earned += adjustment.points;
  review.push_back(
      cat("The score is withheld until a tutor has marked ", join(waiting, " and "), '.'));
  const double points = std::max(0.0, roundedPoints(earned));
  decisions.adjustments.push_back({-points, review.back()});
  return points;
}

// The order is that of docs/policy.md: marks, lateness, adjustments, a sign-off, a given total.
Result gradeSeat(const Policy& policy, const Rubric& rubric, const Seat& seat,
                 const SeatPolicy& own, Decisions decisions) {
  static const Evidence kNothing = {.status = Status::kMissing, .reason = "Nothing was handed in."};
  const Evidence& evidence = seat.handIn != nullptr ? seat.handIn->evidence : kNothing;
  const bool graded = evidence.status == Status::kGraded;
  Strings review = seat.review;
  for (const Mark& mark : own.marks) {
    if (rubric.findTask(mark.task) != nullptr)
      decisions.marks[mark.task] = {mark.points, mark.reason};
    constexpr const char* kReplaced = "A mark was given for an earlier upload. It still counts.";
    const bool isReplaced =
        !mark.upload.empty() && mark.upload != uploadTag(evidence.submissionHash);
    if (isReplaced && !contains(review, kReplaced)) review.emplace_back(kReplaced);
  }
  const double earned = gradeOf(rubric, evidence, decisions).sumOfTasks();
  std::optional<LatePenalty> late;
  if (graded)
    late = latePenalty(policy, {seat.handIn->who, own.extensions, rubric.maxScore()}, review);
  if (late) decisions.adjustments.push_back({-late->on(earned), late->reason});
  for (const Mark& mark : own.marks) {
    if (mark.task == kAdjust) decisions.adjustments.push_back({mark.points, mark.reason});
  }
  std::optional<double> withheld;
  if (const auto total = std::ranges::find(own.marks, kTotal, &Mark::task);
      total != own.marks.end()) {
    decisions.total = total->points;
    decisions.adjustments = {{roundedPoints(total->points - earned),
                              cat("The total was set to ", total->points, ": ", total->reason)}};
  } else if (graded) {
    withheld = withhold(policy, rubric, earned, decisions, review);
  }

  Result result = resultOf(rubric, {seat.who, evidence}, decisions);
  result.policyReview = review;
  result.penalty = late.value_or(LatePenalty());
  result.withheld = withheld;
  result.comments = commentsIn(own.comments);
  result.group = seat.group;
  result.isGroup = seat.isGroup;
  if (seat.handIn != nullptr) result.held = seat.handIn->held;
  result.copiedFrom = seat.copiedFrom;
  result.ownName = seat.ownName;
  result.rosterAliases = seat.rosterAliases;
  if (!seat.copiedFrom.empty()) result.review.clear();  // Staff look once, at the owner's.
  return result;
}

}  // namespace

std::vector<long long> deadlinesOf(const Policy& policy, const std::vector<Identity>& uploads) {
  if (!policy.deadline || !policy.calendar.zone)
    throw UsageError("--at-deadline needs a \"deadline:\" and a \"time_zone:\" in policy.yaml.");
  std::vector<HandIn> handIns;
  for (const Identity& who : uploads) handIns.push_back({who});
  const ClassList list(policy.roster, handIns, {}, true);
  ExtensionsByUpload extensions = shareExtensions(policy, list, false);

  const long long grace = policy.late.value_or(LateRule()).grace;
  std::vector<long long> deadlines;
  for (const HandIn& handIn : handIns)
    deadlines.push_back(*deadlineWith(policy, extensions[&handIn]) + grace);
  return deadlines;
}

std::vector<Result> gradeClass(const Policy& policy, const Rubric& rubric,
                               const ClassEvidence& all) {
  std::vector<Identity> earlier;
  for (const KeptScore& kept : all.kept) earlier.push_back(kept.who);
  const ClassList list(policy.roster, all.handIns, earlier, all.isWhole);
  std::map<size_t, std::optional<double>> keptBySeat;
  for (const KeptScore& kept : all.kept) {
    if (const auto seat = list.seatOf(kept.who))
      keptBySeat[*seat] = std::max(keptBySeat[*seat].value_or(0), kept.score);
  }
  Decisions decisions = voidTests(policy, all);
  const std::vector<RowsFor<Mark>> marks = distribute(policy.marks, list, all.isWhole);
  const auto comments = distribute(policy.comments, list, all.isWhole);
  ExtensionsByUpload extensions = shareExtensions(policy, list, all.isWhole);

  std::vector<Result> results;
  for (size_t i = 0; i < list.seats().size(); ++i) {
    const Seat& seat = list.seats()[i];
    const SeatPolicy own = {chooseMarks(marks[i], seat.who.student), extensions[seat.handIn],
                            comments[i]};
    decisions.kept = keptBySeat[i];
    results.push_back(gradeSeat(policy, rubric, seat, own, decisions));
  }
  return results;
}

}  // namespace parlor

#include "tools/course/policy/grade_seat.h"

#include <algorithm>

#include "tools/course/policy/kept_score.h"
#include "tools/course/policy/mark_log.h"
#include "tools/engine/base/system.h"

namespace parlor {
namespace {

// With the points of comments.csv. An adjustment of nothing is just a comment.
Marks withListedPoints(Marks rows, const Policy& policy) {
  for (Mark& row : rows) {
    if (row.isRemoval() || (!row.task.empty() && row.task != kAdjust)) continue;
    const auto listed = policy.comments.find(commentKey(row.reason));
    if (listed != policy.comments.end() && listed->second.points)
      row.points = listed->second.points;
    if (row.points == 0) row.points.reset();
    row.task = row.points ? kAdjust : "";
  }
  return rows;
}

// "ann.csv, row 3"
std::string briefly(const Mark& row) { return fs::path(row.place).filename(); }

// One row for each thing, so that one which was pasted twice counts once. Rows that agree give all
// their reasons. Where markers disagree the first counts so far, and `open` says so.
Marks chooseMarks(const Marks& rows, const std::string& student, Strings& open) {
  Marks chosen;
  for (const Mark& mark : rows) {
    const Mark& twin = *std::ranges::find(rows, mark.id, &Mark::id);
    if (&twin != &mark && mark.at > 0 &&
        (twin.reason != mark.reason || !twin.points || !mark.points)) {
      open.push_back(cat(briefly(twin), " and ", briefly(mark),
                         " are one row, changed in two ways. Delete one."));
    }
    if (!mark.points) continue;
    const auto same =
        std::ranges::find_if(chosen, [&](auto& it) { return areForTheSame(it, mark); });
    if (same == chosen.end()) {
      chosen.push_back(mark);
    } else if (same->points == mark.points) {
      const bool isNew = !contains(cat('\n', same->reason, '\n'), cat('\n', mark.reason, '\n'));
      if (isNew && mark.task != kAdjust) same->reason = trim(cat(same->reason, '\n', mark.reason));
    } else if (!mark.plainSheet.empty() && mark.plainSheet == same->plainSheet) {
      throw UsageError(cat(mark.place, ": ", quote(student),
                           " already has another mark for this, in ", same->place, ". Keep one."));
    } else {
      const auto given = [](const Mark& it) { return cat(*it.points, " in ", briefly(it)); };
      const std::string what = mark.task == kAdjust ? quote(mark.reason) : mark.task;
      open.push_back(cat("Two markers disagree on ", what, ": ", given(*same), ", and ",
                         given(mark),
                         ". Type the one that holds on a marking page, or delete the other."));
    }
  }
  return chosen;
}

// In the order of the code, and each once.
std::vector<Comment> commentsIn(const Marks& rows) {
  std::vector<Comment> comments;
  for (const Mark& row : rows) {
    if (row.line > 0) {
      comments.push_back({row.file, row.line, row.reason, row.upload, "", row.place});
    } else if (!row.points && !row.reason.empty()) {
      comments.push_back({.text = row.reason});
    }
  }
  const auto key = [](const Comment& it) { return std::tie(it.file, it.line, it.text, it.upload); };
  std::ranges::stable_sort(comments, {}, key);
  comments.erase(std::ranges::unique(comments, {}, key).begin(), comments.end());
  return comments;
}

// Works one grade out, in the order of docs/policy.md.
class Scoring {
 public:
  Scoring(const Policy& policy, const Rubric& rubric, const Seat& seat, const SeatPolicy& own)
      : policy_(policy), rubric_(rubric), seat_(seat), own_(own) {}

  Result score() {
    const Marks rows = withListedPoints(own_.marks, policy_);
    marks_ = chooseMarks(rows, seat_.who.student, open_);
    takeMarksForTasks();
    const double earned = gradeOf(rubric_, evidence_, decisions_).sumOfTasks();
    const Penalty penalty = takeLatePenalty(earned);
    const double adjusted = takeAdjustments();
    const double subtotal = std::max(0.0, roundedPoints(earned - penalty.on(earned) + adjusted));
    const std::optional<KeptScore> kept = keepBestScore(adjusted, subtotal);
    const auto total = std::ranges::find(marks_, kTotal, &Mark::task);
    std::optional<double> withheld;
    timing_.due = deadlineWith(policy_, own_.extensions);
    const bool isExcused = total != marks_.end() ? total->excuses : wasDueBeforeJoining();
    if (isExcused) {
      decisions_.total = 0;
      decisions_.adjustments = {
          {0, total != marks_.end() ? total->reason : "It was due before you joined the course."}};
    } else if (total != marks_.end()) {
      setTotal(*total, earned);
    } else {
      withheld = withhold(subtotal);
    }

    Result result = resultOf(rubric_, {seat_.who, evidence_}, decisions_);
    for (const TaskResult& task : result.tasks) askForMark(task);
    if (!decisions_.total) result.open = open_;
    result.policyReview = review_;
    result.timing = timing_;
    result.isExcused = isExcused;
    result.hasLeft = seat_.person != nullptr && seat_.person->hasLeft && !seat_.isGroup;
    if (result.hasLeft) result.open.clear();
    result.penalty = penalty;
    if (isTimeKnown_) result.latePenalty = penalty.on(earned);
    result.kept = kept;
    result.withheld = withheld;
    result.comments = commentsIn(rows);
    result.log.assign(own_.marks.begin(), own_.marks.end());
    return result;
  }

 private:
  bool isGraded() const { return evidence_.status == Status::kGraded; }

  bool wasDueBeforeJoining() const {
    const bool hasNothing =
        seat_.handIn == nullptr && decisions_.marks.empty() && seat_.open.empty();
    return hasNothing && seat_.person != nullptr && timing_.due &&
           timing_.due < seat_.person->joined;
  }

  bool isRequired(const std::string& task) const {
    return rubric_.findTask(task)->required || contains(policy_.required, task);
  }

  void takeMarksForTasks() {
    bool isOutdated = false;
    for (const Mark& mark : marks_) {
      if (rubric_.findTask(mark.task) != nullptr)
        decisions_.marks[mark.task] = {*mark.points, mark.reason};
      isOutdated |= !mark.upload.empty() && mark.upload != uploadTag(evidence_.submissionHash);
    }
    if (!isOutdated) return;
    review_.emplace_back("A mark was given for an earlier upload. It still counts.");
    open_.emplace_back(
        "A mark was given for an earlier upload. Keep or change it on the page that `parlor mark` "
        "writes, or empty its cell \"upload\".");
  }

  Penalty takeLatePenalty(double earned) {
    if (!isGraded()) return {};
    const Lateness late = latenessOf(policy_, seat_, own_.extensions, rubric_.maxScore());
    timing_ = late.timing;
    if (!late.doubt.empty()) review_.push_back(late.doubt);
    isTimeKnown_ = !late.isOpen || earned == 0;
    if (!isTimeKnown_) open_.push_back(late.doubt);
    if (!late.penalty) return {};
    decisions_.adjustments.push_back({-late.penalty->on(earned), late.penalty->reason});
    return *late.penalty;
  }

  // Returns their sum.
  double takeAdjustments() {
    double sum = 0;
    for (const Mark& mark : marks_) {
      if (mark.task != kAdjust) continue;
      decisions_.adjustments.push_back({*mark.points, mark.reason});
      sum += *mark.points;
    }
    return sum;
  }

  std::optional<KeptScore> keepBestScore(double adjusted, double subtotal) {
    std::optional<KeptScore> best;
    for (const EarlierScore& earlier : own_.earlier) {
      const double worth = roundedPoints(worthOf(earlier.kept, rubric_, decisions_) + adjusted);
      if (worth <= decisions_.kept || (earlier.isOffer && worth <= subtotal)) continue;
      best = earlier.kept;
      decisions_.kept = std::max(0.0, worth);
    }
    return best;
  }

  void setTotal(const Mark& total, double earned) {
    decisions_.total = total.points;
    decisions_.adjustments = {{roundedPoints(*total.points - earned),
                               cat("The total was set to ", *total.points, ": ", total.reason)}};
  }

  // As an adjustment, so that the parts of the score add up. Returns the points, if any wait.
  std::optional<double> withhold(double points) {
    Strings waiting;
    for (const Task& task : rubric_.tasks) {
      if (isRequired(task.id) && !decisions_.marks.contains(task.id)) waiting.push_back(task.id);
    }
    if (waiting.empty()) return std::nullopt;
    decisions_.kept.reset();
    if (!isGraded()) return std::nullopt;
    review_.push_back(
        cat("The score is withheld until a tutor has marked ", join(waiting, " and "), '.'));
    decisions_.adjustments.push_back({-points, review_.back()});
    return points;
  }

  void askForMark(const TaskResult& task) {
    if (!isGraded() || task.mark) return;
    if (task.manual && (task.maxScore > 0 || isRequired(task.id))) {
      const std::string row = cat("*,", task.id, task.maxScore > 0 ? ",0" : ",yes");
      open_.push_back(cat(task.id,
                          " is not marked yet. Use `parlor mark`, or marks.csv. There the row ",
                          row, " marks all who are left."));
    }
    const auto isUndecided = [](const GradedTest& it) { return it.undecided && !it.voided; };
    if (std::ranges::any_of(task.tests, isUndecided))
      open_.push_back(cat("The tests could not judge ", task.id,
                          ", so it needs a mark. Use `parlor mark`, or marks.csv."));
  }

  static inline const Evidence kNothing = {.status = Status::kMissing,
                                           .reason = "Nothing was handed in."};
  const Policy& policy_;
  const Rubric& rubric_;
  const Seat& seat_;
  const SeatPolicy& own_;
  const Evidence& evidence_ = seat_.handIn != nullptr ? seat_.handIn->evidence : kNothing;
  Marks marks_;  // Each has points.
  Decisions decisions_ = own_.forEveryone;
  Timing timing_;
  bool isTimeKnown_ = true;
  Strings review_ = seat_.review;
  Strings open_ = seat_.open;
};

}  // namespace

Result gradeSeat(const Policy& policy, const Rubric& rubric, const Seat& seat,
                 const SeatPolicy& own) {
  Result result = Scoring(policy, rubric, seat, own).score();
  result.group = seat.group;
  result.isGroup = seat.isGroup;
  if (seat.handIn != nullptr) result.held = seat.handIn->held;
  result.copiedFrom = seat.copiedFrom;
  result.handedInBy = seat.handedInBy;
  result.ownName = seat.ownName;
  result.rosterAliases = seat.rosterAliases;
  if (!seat.copiedFrom.empty()) result.review.clear();  // Staff look once, at the owner's.
  return result;
}

}  // namespace parlor

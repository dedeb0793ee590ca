#include "tools/course/report/looks.h"

#include <algorithm>

namespace parlor {
namespace {

// The opening of a reason, without the names and numbers that differ between students.
std::string kindOf(const std::string& reason) {
  std::string kind;
  bool quoted = false;
  for (const char c : reason) {
    quoted ^= c == '"';
    const bool varies = quoted || c == '"' || isDigit(c);
    if (!varies && (c == ':' || c == '\n' || (c == ' ' && kind.ends_with('.')))) break;
    if (!varies) kind += c;
    if (varies && !kind.ends_with("…")) kind += "…";
  }
  return excerpt(kind, 160);
}

LookGroup::Urgency urgencyOf(const Result& result, const std::string& reason) {
  if (result.status == Status::kError) return LookGroup::kNoScore;
  if (result.status == Status::kUnreadable) return LookGroup::kUnreadable;
  if (contains(result.policyReview, reason)) return LookGroup::kMayChangeGrade;
  if (result.status == Status::kMissing) return LookGroup::kMissing;
  const auto isInDoubt = [](const TaskResult& task) {
    return (!task.manual && task.score < task.maxScore) ||
           !std::ranges::all_of(task.tests, &TestResult::isJudged);
  };
  const bool mayChange =
      !reason.starts_with(kCopyFlag) && std::ranges::any_of(result.tasks, isInDoubt);
  return mayChange ? LookGroup::kMayChangeGrade : LookGroup::kOther;
}

}  // namespace

Strings reasonsToLook(const Result& result) {
  Strings reasons = result.review;
  if (result.status != Status::kGraded) {
    const std::string reason = result.reason.empty() ? "" : ": " + result.reason;
    reasons.insert(reasons.begin(), cat(statusName(result.status), reason));
  }
  for (const std::string& reason : result.policyReview) {
    if (!contains(result.open, reason)) reasons.push_back(reason);  // Those are listed apart.
  }
  for (std::string& reason : reasons) reason = printable(reason);
  return reasons;
}

std::vector<LookGroup> groupLooks(const std::vector<Result>& results) {
  std::map<std::string, LookGroup> byKind;
  for (const Result& result : results) {
    for (const std::string& reason : reasonsToLook(result)) {
      const std::string kind = kindOf(reason);
      LookGroup& group = byKind.try_emplace(kind, LookGroup{kind}).first->second;
      group.urgency = std::min(group.urgency, urgencyOf(result, reason));
      group.entries.push_back({&result, reason});
    }
  }
  std::vector<LookGroup> groups;
  for (auto& [kind, group] : byKind) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, {}, &LookGroup::urgency);
  return groups;
}

std::vector<LookGroup> groupOpenGrades(const std::vector<Result>& results) {
  std::map<std::string, LookGroup> byReason;
  for (const Result& result : results) {
    for (const std::string& reason : result.open) {
      LookGroup& group = byReason[reason];
      group.title = printable(reason);
      group.entries.push_back({&result, group.title});
    }
  }
  std::vector<LookGroup> groups;
  for (auto& [reason, group] : byReason) groups.push_back(std::move(group));
  std::ranges::stable_sort(groups, std::greater(), [](auto& it) { return it.entries.size(); });
  return groups;
}

std::string studentsOf(const LookGroup& group, size_t most) {
  Strings names;
  for (const LookGroup::Entry& entry : group.entries)
    names.push_back(displayName(entry.result->who));
  return someOf(names, most);
}

}  // namespace parlor

#include "tools/course/report/total.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace parlor {
namespace {

std::string signedPoints(double number) { return cat(number > 0 ? "+" : "", pointsText(number)); }

// An adjustment goes with each comment that has its reason for a text.
bool goesWithAComment(const Adjustment& adjustment, const Result& result) {
  return std::ranges::any_of(result.comments, [&](const Comment& it) {
    return it.text == adjustment.reason && isCurrent(it, result);
  });
}

double pointsOfComment(const std::string& text, const Result& result) {
  double points = 0;
  for (const Adjustment& it : result.adjustments) points += it.reason == text ? it.points : 0;
  return points;
}

}  // namespace

std::string pointsText(double number) {
  return cat(number, std::abs(number) == 1 ? " point" : " points");
}

Strings stepsOfTotal(const Result& result, CommentPoints comments) {
  if (result.status == Status::kError) return {};
  if (result.isExcused) return {printable(result.adjustments.at(0).reason)};
  Strings lines;
  double tested = 0;
  for (const TaskResult& task : result.tasks) {
    if (task.mark && task.maxScore > 0) {
      lines.push_back(cat(signedPoints(*task.mark), " for ", printable(task.title),
                          ", given by a person", task.manual ? "" : ", not by its tests"));
    }
    tested += task.mark ? 0 : task.score;
  }
  double summed = 0;
  for (const Adjustment& it : result.adjustments) {
    if (comments == CommentPoints::kSummed && goesWithAComment(it, result)) {
      summed = roundedPoints(summed + it.points);
    } else {
      lines.push_back((it.points == 0 ? "" : signedPoints(it.points) + ": ") +
                      printable(it.reason));
    }
  }
  if (summed != 0) lines.push_back(signedPoints(summed) + " from the comments below");
  if (result.floor == result.score) {
    lines.push_back(cat("Grading again never lowers a score, so the earlier ",
                        pointsText(result.score), " are kept."));
  }
  if (lines.empty()) return {};
  lines.insert(lines.begin(), pointsText(tested) + " from the tests");
  lines.push_back("Total: " + pointsText(result.score));
  return lines;
}

std::vector<Finding> commentsOn(const Result& result) {
  std::vector<Finding> shown;
  std::set<std::string> paid;
  for (const Comment& it : result.comments) {
    if (!isCurrent(it, result)) continue;
    std::string text = printable(it.text);
    if (const double points = pointsOfComment(it.text, result); points != 0) {
      const bool isFirst = paid.insert(it.text).second;
      text += cat(" (", isFirst ? signedPoints(points) : "already counted above", ")");
    }
    shown.push_back({printable(it.file), it.line, text, printable(it.code)});
  }
  return shown;
}

}  // namespace parlor

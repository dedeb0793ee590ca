#include "tools/course/term/arithmetic.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace parlor {
namespace {

std::vector<size_t> indexesUpTo(size_t count) {
  std::vector<size_t> indexes(count);
  std::iota(indexes.begin(), indexes.end(), 0);
  return indexes;
}

std::optional<double> meanOf(const std::vector<Share>& shares, const std::vector<bool>& isDropped) {
  double sum = 0;
  double weights = 0;
  for (size_t i = 0; i < shares.size(); ++i) {
    if (isDropped[i]) continue;
    sum += shares[i].weight * shares[i].percent;
    weights += shares[i].weight;
  }
  return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

}  // namespace

// With weights, the lowest is not always the worst. So drop those that pull most against the mean
// so far, and repeat while that raises it (Dinkelbach's method).
std::vector<bool> dropsAmong(const std::vector<Share>& shares, size_t count) {
  std::vector<bool> best(shares.size());
  if (shares.size() < 2) return best;
  count = std::min(count, shares.size() - 1);
  double mean = meanOf(shares, best).value();
  for (bool isFirst = true;; isFirst = false) {
    std::vector<size_t> order = indexesUpTo(shares.size());
    std::ranges::stable_sort(
        order, {}, [&](size_t i) { return shares[i].weight * (shares[i].percent - mean); });
    std::vector<bool> tried(shares.size());
    for (size_t i = 0; i < count; ++i) tried[order[i]] = true;
    const double next = meanOf(shares, tried).value();
    if (!isFirst && next <= mean + 1e-12) return best;
    best = tried;
    mean = next;
  }
}

Total totalOf(const Course& course, const std::vector<std::optional<double>>& percents) {
  Total total = {.isDropped = std::vector<bool>(percents.size())};
  std::vector<Share> means;
  for (size_t category = 0; category < course.categories.size(); ++category) {
    std::vector<size_t> counted;
    std::vector<Share> shares;
    for (size_t i = 0; i < percents.size(); ++i) {
      const Assignment& assignment = course.assignments[i];
      if (!percents[i] || assignment.category != category || assignment.weight == 0) continue;
      counted.push_back(i);
      shares.push_back({*percents[i], assignment.weight});
    }
    const std::vector<bool> drops = dropsAmong(shares, course.categories[category].dropLowest);
    for (size_t i = 0; i < counted.size(); ++i) total.isDropped[counted[i]] = drops[i];
    const std::optional<double> mean = total.categories.emplace_back(meanOf(shares, drops));
    if (mean) means.push_back({*mean, course.categories[category].weight});
  }
  total.percent = meanOf(means, std::vector<bool>(means.size()));
  if (total.percent) total.percent = roundedPoints(*total.percent + 1e-9);
  return total;
}

std::optional<double> percentNeeded(const Course& course,
                                    std::vector<std::optional<double>> percents,
                                    const std::vector<size_t>& remaining, double goal) {
  const auto isEnough = [&](int tenths) {
    for (const size_t i : remaining) percents[i] = tenths / 10.0;
    return totalOf(course, percents).percent >= goal;
  };
  int least = 0;
  int most = 1000;
  if (!isEnough(most)) return std::nullopt;
  while (least < most) {
    const int middle = (least + most) / 2;
    if (isEnough(middle)) {
      most = middle;
    } else {
      least = middle + 1;
    }
  }
  return least / 10.0;
}

std::vector<Payment> payLateDays(int bankDays, const std::vector<LateWork>& works) {
  std::vector<size_t> order = indexesUpTo(works.size());
  std::ranges::stable_sort(order, {}, [&](size_t i) { return works[i].timing.due; });
  std::vector<Payment> payments(works.size());
  int left = bankDays;
  int atRisk = 0;  // What work of unknown lateness may yet take.
  for (const size_t i : order) {
    const auto& [timing, mostDays, earnsSomething] = works[i];
    const int wanted = earnsSomething ? std::min(timing.lateDays, mostDays) : 0;
    int paid = std::min(wanted, left);
    if (paid < timing.daysToCount) paid = 0;  // It would earn nothing all the same.
    payments[i] = {timing.lateDays, paid, paid > 0 && paid > left - atRisk};
    left -= paid;
    if (timing.isUnknown) atRisk += mostDays;
  }
  return payments;
}

}  // namespace parlor

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>

#include "tools/course/marking/marking.h"

namespace parlor {
namespace {

std::vector<Result> loners(int from, int to) {
  std::vector<Result> results;
  for (int i = from; i < to; ++i)
    results.push_back({.who = {cat("s", i)}, .submissionHash = "same"});
  return results;
}

size_t loadOf(const Shares& shares, const std::string& marker) {
  return std::ranges::count(shares, marker, [](const auto& it) { return it.second; });
}

RC_GTEST_PROP(Shares, AreEvenAndLateUploadsMoveNobody, ()) {
  const int early = *rc::gen::inRange(0, 40);
  const int all = early + *rc::gen::inRange(0, 40);
  const Shares first = shareOut(submissionsToMark(loners(0, early)), {"ann", "raj", "uma"}, {});
  RC_ASSERT(first == shareOut(submissionsToMark(loners(0, early)), {"uma", "ann", "raj"}, {}));

  const Shares second = shareOut(submissionsToMark(loners(0, all)), {"ann", "raj", "uma"}, first);
  RC_ASSERT(std::ranges::includes(second, first));
  for (const char* marker : {"ann", "raj", "uma"}) {
    const auto load = static_cast<int>(loadOf(second, marker));
    RC_ASSERT(load >= all / 3 && load <= (all + 2) / 3);
  }
}

TEST(Shares, KeepAGroupTogetherAndMarkOneUploadOnce) {
  std::vector<Result> results = loners(0, 6);
  for (const int member : {0, 1, 2}) results[member].group = "Heron";
  results[0].copiedFrom = "s1";
  results[2].submissionHash = "other work";
  results[3].status = Status::kMissing;
  results[4].who.partners = {"s5"};
  results[5].who.partners = {"s4"};

  const std::vector<SubmissionToMark> submissions = submissionsToMark(results);
  ASSERT_EQ(submissions.size(), 3);
  EXPECT_EQ(submissions[0].members, (std::vector<const Result*>{&results[1], &results[0]}));
  EXPECT_EQ(shareOut(submissions, {"ann", "raj"}, {}),
            (Shares{{"s0", "ann"}, {"s1", "ann"}, {"s2", "ann"}, {"s4", "raj"}, {"s5", "raj"}}));
}

TEST(Shares, OfAMarkerWhoLeftGoToTheOthers) {
  const Shares earlier = {{"s0", "ann"}, {"s1", "raj"}};
  EXPECT_EQ(shareOut(submissionsToMark(loners(0, 2)), {"ann", "uma"}, earlier),
            (Shares{{"s0", "ann"}, {"s1", "uma"}}));
}

}  // namespace
}  // namespace parlor

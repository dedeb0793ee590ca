#include "tools/suite/reports.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

namespace parlor {
namespace {

std::string summaryOf(const std::string& report) {
  const auto tests = readReport(report);
  if (!tests) return "damaged";
  Strings parts;
  for (const Reported& test : *tests)
    parts.push_back(
        cat(test.name, '=', test.isSkipped ? "skip" : cat(test.share), '/', test.weight));
  return join(parts, "; ");
}

TEST(Reports, Tap) {
  EXPECT_EQ(summaryOf("1..5\r\nok 1 - a\r\nnot ok 2 b\n    ok 1 - inner\nokay\nok 3\nok 4 - a\nnot "
                      "ok 5 c # TODO\n"),
            "a=1/1; b=0/1; test 3=1/1; a #2=1/1; c=skip/1");
  EXPECT_EQ(summaryOf("ok 1 - a\nnot ok 1 - a\nok 1 - a\n"), "a=0/1");
  EXPECT_EQ(readTap("not ok - a\n# why\nok - b\n")[0].message, "not ok - a\n# why");
}

TEST(Reports, JUnit) {
  const std::string xml =
      R"(<?xml version="1.0"?><testsuite name="all"><!-- <testcase name="no"/> -->
    <testcase classname="c" name='a > b'/><testcase name="x &amp; y"><failure message="no">
    <![CDATA[<testcase name="forged"/>]]></failure></testcase><testcase name="s"><skipped/></testcase>)";
  EXPECT_EQ(summaryOf(xml + "</testsuite>"), "a > b=1/1; x & y=0/1; s=skip/1");
  EXPECT_EQ(summaryOf(xml), "damaged");
}

TEST(Reports, Gradescope) {
  EXPECT_EQ(
      summaryOf(
          R"({"tests": [{"name": "a", "score": "1", "max_score": 4}, {"name": "b", "status": "failed"}]})"),
      "a=0.25/4; b=0/1");
  EXPECT_EQ(summaryOf(R"({"tests": [)"), "damaged");
}

TEST(Reports, Filters) {
  EXPECT_TRUE(isChosen("push_front", ""));
  EXPECT_TRUE(isChosen("push_front", "pop*:push*"));
  EXPECT_FALSE(isChosen("push_front", "push*:-*front"));
  EXPECT_TRUE(isChosen("push_back", "-*front"));
}

RC_GTEST_PROP(Reports, NoTwoTestsShareANameWhateverTheText, ()) {
  const Strings pieces = {"ok", "not ok", " 1",        " - a", " #2",  "\n", "<testcase name='a'",
                          "/>", ">",      "<failure>", "</",   "<!--", "\""};
  const auto text = *rc::gen::container<Strings>(rc::gen::elementOf(pieces));
  const Strings names = namesIn(readReport(join(text, "")).value_or(std::vector<Reported>()));
  RC_ASSERT(std::set(names.begin(), names.end()).size() == names.size());
}

}  // namespace
}  // namespace parlor

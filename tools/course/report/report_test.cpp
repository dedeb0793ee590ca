#include "tools/course/report/report.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "tools/course/report/code_view.h"
#include "tools/course/report/feedback.h"
#include "tools/course/report/looks.h"
#include "tools/course/report/overview.h"
#include "tools/course/report/staff_page.h"

namespace parlor {
namespace {

const std::string kMarkup = "<img src=x>\x1b[2J";

size_t occurrences(const std::string& text, const std::string& part) {
  return (text.size() - replaceAll(text, part, "").size()) / part.size();
}

TestResult pass(const std::string& name = "Works") { return {name, 1, "passed"}; }
TestResult fail(const std::string& name = "Fails", const std::string& message = "") {
  return {name, 0, "failed", message};
}

class Report : public testing::Test {
 protected:
  Report() {
    exercise.folder = folder.path();
    exercise.rubric = {.name = "demo", .title = "Demo"};
    exercise.rubric.tasks = {{"one", "First", 50}, {"two", "Second", 30}, {"three", "Third", 20}};
  }

  // The tests of each task, in order.
  HandIn handIn(const std::vector<std::vector<TestResult>>& tests, const std::string& who = "ada") {
    HandIn made = {{who}, {.submissionHash = "s", .exerciseHash = "e", .compiler = "c"}};
    for (size_t i = 0; i < tests.size(); ++i)
      made.evidence.tests[exercise.rubric.tasks[i].id] = tests[i];
    return made;
  }

  Result graded(const std::vector<std::vector<TestResult>>& tests, const std::string& who = "ada") {
    return resultOf(exercise.rubric, handIn(tests, who));
  }

  Result withStatus(Status status, const std::string& who) {
    return resultOf(exercise.rubric, {{who}, {.status = status, .reason = "the reason"}});
  }

  // The text, the page and Gradescope's results.
  Strings allFeedback(const Result& result) {
    writeStudentReports(exercise, result, folder.path());
    const fs::path own = folder.path() / "students" / result.who.student;
    return {readFile(own / "feedback.txt"), readFile(own / "feedback.html"),
            gradescopeResults(exercise, result)};
  }

  TemporaryFolder folder;
  Exercise exercise;
};

TEST_F(Report, EveryFormatShowsOnlyWhatTheRubricAllows) {
  Result result = graded({{fail("AlphaName", "alpha text"), fail("BetaName", "beta text")}});
  result.tasks[0].tests[1].findings = {{"a.cpp", 7, "beta remark", "int beta;"}};
  result.review = {"staff only"};
  result.policyReview = {"staff only"};
  const Strings parts = {"alpha name", "beta name",   "alpha text",
                         "beta text",  "beta remark", "staff only"};
  const std::map<Show, size_t> allowed = {
      {Show::kScore, 0}, {Show::kNames, 2}, {Show::kFirst, 3}, {Show::kAll, 5}};
  for (const auto& [show, count] : allowed) {
    exercise.rubric.tasks[0].show = show;
    for (const std::string& text : allFeedback(result)) {
      for (size_t i = 0; i < parts.size(); ++i) {
        EXPECT_EQ(contains(text, parts[i]), i < count) << parts[i] << " in\n" << text;
      }
    }
  }
}

TEST_F(Report, AMessageIsShownOnceEvenIfItsFirstTaskHidesIt) {
  exercise.rubric.tasks[0].show = Show::kNames;
  exercise.rubric.tasks[2].show = Show::kAll;
  const TestResult broken = fail("Builds", "expected a semicolon");
  for (const std::string& text : allFeedback(graded({{broken}, {broken, broken}, {broken}}))) {
    EXPECT_EQ(occurrences(text, "expected a semicolon"), 1) << text;
    EXPECT_TRUE(contains(text, "1 test failed for the reason under")) << text;
  }
}

TEST_F(Report, AFailedTaskGivesItsHintAndThePageIfThereIsOne) {
  exercise.rubric.tasks[0].hint = "Unneeded.";
  exercise.rubric.tasks[1].hint = "Count again.";
  const Result result = graded({{pass()}, {fail()}, {pass()}});
  EXPECT_FALSE(contains(feedbackText(exercise, result), "docs/"));
  writeFile(folder.path() / "docs/demo.md", "");
  EXPECT_EQ(feedbackText(exercise, result), R"(Demo: feedback for ada
Score: 70 of 100, grade C

Grade B is 10 points away. To get it, finish this:
  - Second (two): +30 points

  ok    50/50  First
  FAIL   0/30  Second
  ok    20/20  Third

== Second: 0 of 30 ==
FAILED  fails
Hint: Count again.
The rule is in docs/demo.md, under two.
)");
}

TEST_F(Report, RemarksOnOneLineShareItWithItsIndentation) {
  TestResult test = fail();
  test.findings = {{"a.c", 2, "First.", "  x;\r"}, {"a.c", 2, "Second.", "  x;\r"}};
  EXPECT_TRUE(contains(feedbackText(exercise, graded({{test}})),
                       "  a.c:2: First.\n  a.c:2: Second.\n      |   x;\n"));
}

TEST_F(Report, AnErrorShowsNoScoreAndNoTests) {
  Result result = graded({{pass()}, {fail("Hidden", "secret")}});
  result.status = Status::kError;
  result.reason = "secret";
  for (const std::string& text : allFeedback(result)) {
    EXPECT_TRUE(contains(text, "not your fault"));
    for (const char* part : {"secret", "Score", "\"score\"", "First"}) {
      EXPECT_FALSE(contains(text, part)) << part;
    }
  }
}

TEST_F(Report, NextStepsPreferWhatNearlyPassesAndPutPrerequisitesFirst) {
  const auto stepsOf = [&](const Result& result) {
    std::string text;
    for (const auto& step : nextSteps(exercise.rubric, result).steps) {
      text += cat(step.task->id, "+", step.gain, " ");
    }
    return text;
  };
  EXPECT_EQ(stepsOf(graded({{pass()}, {fail()}, {pass(), fail()}})), "three+10 ");
  EXPECT_EQ(stepsOf(graded({{pass()}, {pass()}, {pass()}})), "");
  exercise.rubric.tasks[1].needs = {"one"};
  EXPECT_EQ(stepsOf(graded({{fail()}, {pass(), fail()}, {fail()}})), "one+65 ");
  EXPECT_TRUE(contains(feedbackText(exercise, graded({{fail()}, {pass()}, {fail()}})),
                       "+80 points, with the tasks that need it"));
  const Result late = resultOf(exercise.rubric, handIn({{pass()}, {pass()}, {pass(), fail()}}),
                               {.adjustments = {{-55, "late"}}});
  EXPECT_EQ(nextSteps(exercise.rubric, late).letter, "");
  EXPECT_EQ(stepsOf(late), "three+10 ");
}

TEST_F(Report, NextStepsReachTheNextLetterAndNoneIsSpare) {
  EXPECT_TRUE(rc::check([&] {
    exercise.rubric.tasks.clear();
    std::vector<std::vector<TestResult>> tests;
    for (int i = 0; i < 6; ++i) {
      Task task = {cat("t", i), "", static_cast<double>(*rc::gen::inRange(1, 20))};
      if (i > 0 && *rc::gen::arbitrary<bool>()) task.needs = {cat("t", *rc::gen::inRange(0, i))};
      exercise.rubric.tasks.push_back(task);
      tests.push_back({{"Test", *rc::gen::element(0.0, 0.0, 0.5, 1.0)}});
    }
    const Result result = graded(tests);
    const NextSteps next = nextSteps(exercise.rubric, result);
    RC_ASSERT(next.letter.empty() == (result.grade == "A"));
    if (next.letter.empty()) return;
    const auto gradeWithout = [&](const Task* skipped) {
      auto mended = tests;
      for (const auto& step : next.steps) {
        if (step.task != skipped) mended[step.task - exercise.rubric.tasks.data()] = {pass()};
      }
      return graded(mended).grade;
    };
    RC_ASSERT(gradeWithout(nullptr) != result.grade);
    for (const auto& step : next.steps) RC_ASSERT(gradeWithout(step.task) == result.grade);
  }));
}

TEST_F(Report, GradescopeGetsTheTotalAndNoMaximumForExtraCredit) {
  exercise.rubric.tasks[1].extraCredit = true;
  exercise.rubric.tasks[2].manual = true;
  const std::string json = gradescopeResults(exercise, graded({{pass(), fail()}, {pass()}}));
  for (const char* part : {"\n \"score\": 55.0", "\"max_score\": 50.0", "\"max_score\": 0.0"}) {
    EXPECT_TRUE(contains(json, part)) << json;
  }
  EXPECT_FALSE(contains(json, "Third"));
}

TEST_F(Report, GradesCsvKeepsNamesAsTextAndErrorsEmpty) {
  exercise.rubric.tasks[2].manual = true;
  writeClassReports(exercise,
                    {graded({{pass()}, {pass(), fail()}}, "=SUM(A1,\"x\")"),
                     withStatus(Status::kError, "bo"), withStatus(Status::kMissing, "zoë")},
                    folder.path());
  EXPECT_EQ(readFile(folder.path() / "grades.csv"),
            R"csv(student,score,max_score,grade,status,one,two,three
"'=SUM(A1,""x"")",65,100,D,graded,50,15,
bo,,100,,error,,,
zoë,0,100,F,missing,0,0,
)csv");
}

TEST_F(Report, TheSummaryOfAHugeClassIsShortAndNamesErrorsFirst) {
  std::vector<Result> results(1500, withStatus(Status::kMissing, "absent"));
  results.resize(2999, graded({{pass()}, {pass()}, {fail()}}));
  results.push_back(withStatus(Status::kError, kMarkup));
  const std::string summary = classSummary(exercise.rubric, results);
  EXPECT_LT(splitLines(summary).size(), 20);
  EXPECT_TRUE(contains(summary, "1499 graded, 1500 missing, 1 error")) << summary;
  EXPECT_TRUE(contains(summary, "median 80, mean 80")) << summary;
  EXPECT_TRUE(contains(summary, "To look at:\n  <img src=x>\\x1b[2J: error")) << summary;
}

TEST_F(Report, ATaskWorthNoPointsIsCompleteOnlyOnceMarkedOrPassed) {
  exercise.rubric.tasks = {{.id = "check"}, {.id = "seen", .manual = true}};
  std::vector results = {graded({{pass()}}), graded({{fail()}}), graded({{pass()}})};
  results[0].tasks[1].mark = 0;
  const Overview overview = overviewOf(exercise.rubric, results);
  EXPECT_EQ(overview.tasks[0].complete, 2);
  EXPECT_EQ(overview.tasks[1].complete, 1);
}

TEST_F(Report, ExtraCreditDoesNotCrowdOutOtherFailures) {
  exercise.rubric.tasks[0].extraCredit = true;
  const std::vector results = {graded({{fail()}, {fail()}, {fail()}}),
                               graded({{fail()}, {pass()}, {fail()}}),
                               graded({{fail()}, {pass()}, {pass()}})};
  Strings order;
  for (const auto& failure : overviewOf(exercise.rubric, results).failures)
    order.push_back(failure.task);
  EXPECT_EQ(order, (Strings{"three", "two", "one"}));
}

TEST_F(Report, ChangesNameTheirCauseAndTasks) {
  const HandIn first = handIn({{pass()}, {fail()}, {pass()}});
  const Result before = resultOf(exercise.rubric, first);
  const auto changeTo = [&](const HandIn& now, const Decisions& decisions = {}) {
    const Result after = resultOf(exercise.rubric, now, decisions);
    return replaceAll(describeChanges({before}, {after}), "Changes since the last run:\n", "");
  };
  EXPECT_EQ(describeChanges({}, {before}), "");
  HandIn now = first;
  now.evidence.submissionHash = "new";
  EXPECT_EQ(changeTo(now), "");
  now.evidence.tests["two"] = {pass()};
  EXPECT_EQ(changeTo(now), "  ada: 70 (C) -> 100 (A): new upload\n      two 0 -> 30\n");
  EXPECT_EQ(changeTo(first, {.voided = {{"two", "Fails"}}}),
            "  ada: 70 (C) -> 100 (A): policy (two.Fails voided)\n      two 0 -> 30\n");
  EXPECT_EQ(changeTo(first, {.adjustments = {{-5, "1 day late"}}}),
            "  ada: 70 (C) -> 65 (D): policy (1 day late)\n");
  now = handIn({{pass()}, {fail()}, {fail()}});
  now.evidence.exerciseHash = now.evidence.compiler = "new";
  EXPECT_EQ(changeTo(now, {.kept = 70}),
            "  ada: keeps 70 (C) in place of 50: changed exercise; another compiler\n"
            "      three 20 -> 0\n");
  now = first;
  now.evidence.status = Status::kError;
  EXPECT_EQ(changeTo(now), "  ada: 70 (C) -> error: the grader failed\n");
  EXPECT_EQ(changeTo({{"bo"}, first.evidence}), "  New: bo\n  No longer here: ada\n");
}

TEST_F(Report, NoTwoColumnsHaveOneHeading) {
  exercise.rubric.tasks = {{"score", "", 1}, {"Grade", "", 1}, {"task_score", "", 1}};
  writeClassReports(exercise, {}, folder.path());
  EXPECT_EQ(readFile(folder.path() / "grades.csv"),
            "student,score,max_score,grade,status,task_task_score,task_Grade,task_score\n");
}

TEST_F(Report, NextStepsAreFewAndAllowForAPenaltyThatGrows) {
  exercise.rubric.tasks = {{"one", "", 4}, {"two", "", 4}, {"three", "", 12}, {"done", "", 80}};
  Result result =
      graded({{pass(), fail()}, {pass(), fail()}, {fail()}, {pass(), pass(), pass(), fail()}});
  ASSERT_EQ(result.score, 64);
  ASSERT_EQ(nextSteps(exercise.rubric, result).steps.size(), 1);

  // A quarter is taken off: 48 now, and 60 takes 80 earned, which only `done` gives alone.
  result = resultOf(exercise.rubric, *handInBehind(result), {.adjustments = {{-16, "late"}}});
  result.penalty = {.share = 0.25};
  const NextSteps next = nextSteps(exercise.rubric, result);
  ASSERT_EQ(next.steps.size(), 1);
  EXPECT_EQ(next.steps[0].task->id, "done");
  EXPECT_EQ(next.steps[0].gain, 15);
  result.penalty = {.share = 1};
  EXPECT_TRUE(nextSteps(exercise.rubric, result).steps.empty());
}

TEST_F(Report, BothPagesShowHowATotalComesAbout) {
  const Decisions decisions = {.voided = {{"two", "Fails"}},
                               .marks = {{"one", {40, "Misjudged"}}},
                               .adjustments = {{-10, "Late"}}};
  const Result result =
      resultOf(exercise.rubric, handIn({{fail()}, {pass(), fail()}, {pass()}}), decisions);
  writeClassReports(exercise, {result}, folder.path());
  Strings texts = allFeedback(result);
  texts.push_back(readFile(folder.path() / "index.html"));
  for (const std::string& text : texts) {
    for (const char* part : {"50 points from the tests", "+40 points for First", "without 1 test",
                             "-10 points: Late", "Total: 80"})
      EXPECT_TRUE(contains(text, part)) << part << " in\n" << text;
  }
}

TEST_F(Report, OfTasksThatWereNotAttemptedOnlyTheFirstIsExplained) {
  Result result = graded({{fail("A", "first text")}, {fail("B", "second text")}, {pass()}});
  result.notAttempted = {"one", "two"};
  const std::string text = feedbackText(exercise, result);
  EXPECT_TRUE(contains(text, "first text") && contains(text, "Second: not started\n")) << text;
  EXPECT_FALSE(contains(text, "second text"));
}

TEST_F(Report, FlagsAreGroupedByKindWithWhatMayChangeAGradeFirst) {
  std::vector results = {withStatus(Status::kMissing, "ada"),
                         graded({{pass()}, {pass()}, {pass()}}), graded({{fail()}}),
                         graded({{fail()}})};
  results[1].review = {"A spare file."};
  results[2].review = {"Of 2 files, \"a.c\" was taken. It is newer."};
  results[3].review = {"Of 13 files, \"b: 1.c\" was taken. It is longer."};
  Strings groups;
  for (const LookGroup& group : groupLooks(results))
    groups.push_back(cat(group.entries.size(), ' ', group.title));
  EXPECT_EQ(groups, (Strings{"2 Of … files, … was taken.", "1 A spare file.", "1 missing"}));
}

TEST_F(Report, TerminalCodesStayText) {
  Result result = graded({{{kMarkup, 0, kMarkup, kMarkup, {{kMarkup, 1, kMarkup, kMarkup}}}}});
  result.who.name = kMarkup;
  result.repairs = {kMarkup};
  result.adjustments = {{-1, kMarkup}};
  for (const std::string& text : allFeedback(result)) EXPECT_FALSE(contains(text, "\x1b"));
}

TEST_F(Report, EachNextStepIsExplainedAndLinked) {
  exercise.rubric.tasks = {{"one", "First", 5}, {"two", "Second", 30}, {"three", "Third", 65}};
  Result result = graded({{fail("A", "first text")}, {fail("B", "second text")}, {pass()}});
  result.notAttempted = {"two"};
  result.adjustments = {{-4, "late"}};
  result.decisions.adjustments = result.adjustments;
  result.score = 61;
  for (const Show show : {Show::kFirst, Show::kScore}) {
    exercise.rubric.tasks[1].show = show;
    const std::string page = allFeedback(result)[1];
    EXPECT_TRUE(contains(page, "<li><a href=\"#two\">Second") && contains(page, "id=\"two\""));
    EXPECT_EQ(contains(page, "second text"), show == Show::kFirst);
  }
}

TEST_F(Report, CodeThatDoesNotCompileIsFlaggedAndSaysSoFirst) {
  const TestResult broken = {"Runs", 0, std::string(kDoesNotCompile), "a semicolon is missing"};
  const Result result = graded({{broken}, {broken}, {fail()}});
  EXPECT_EQ(result.review, Strings{"Does not compile: this fails one, two."});
  EXPECT_EQ(groupLooks({result}).at(0).title, "Does not compile");
  for (const std::string& text : allFeedback(result)) {
    EXPECT_EQ(occurrences(text, "a semicolon is missing"), 1) << text;
    EXPECT_LT(text.find("a semicolon is missing"), text.find("First")) << text;
  }
  EXPECT_TRUE(contains(feedbackText(exercise, graded({{pass()}, {broken}})), "Some of your code"));
  for (Task& task : exercise.rubric.tasks) task.show = Show::kNames;
  for (const std::string& text : allFeedback(result)) {
    EXPECT_TRUE(contains(text, "Your code does not compile"));
    EXPECT_FALSE(contains(text, "semicolon"));
  }
}

TEST_F(Report, FiguresAreThoseOfGradesCsvAndSayWhomTheyLeaveOut) {
  exercise.rubric.tasks = {{"one", "", 100}, {.id = "seen", .manual = true}};
  exercise.rubric.tasks[1].required = true;
  std::vector results = {resultOf(exercise.rubric, handIn({{pass()}}), {.marks = {{"seen", {}}}}),
                         graded({{pass()}}), graded({{pass(), fail()}}),
                         withStatus(Status::kMissing, "bo")};
  results[1].withheld = 100;
  results[1].open = results[2].open = {"seen is not marked yet."};
  const Overview overview = overviewOf(exercise.rubric, results);
  EXPECT_EQ(overview.scores, (std::vector<double>{0, 0, 100}));
  EXPECT_EQ(
      overview.caveat,
      "The figures leave out 1 missing. For 2 open grades, the figures take the score so far.");
  writeClassReports(exercise, results, folder.path());
  EXPECT_TRUE(contains(readFile(folder.path() / "index.html"), ">33%<"));
}

TEST_F(Report, CommonFailuresAreAmongThoseWhoTried) {
  std::vector results = {graded({{fail()}, {fail()}}), graded({{pass()}, {fail()}}),
                         graded({{{"Fails", 0, std::string(kDoesNotCompile)}}})};
  results[0].notAttempted = results[1].notAttempted = {"two"};
  const Overview overview = overviewOf(exercise.rubric, results);
  ASSERT_EQ(overview.failures.size(), 1);
  EXPECT_EQ(cat(overview.failures[0].count, '/', overview.failures[0].tried), "1/2");
}

TEST_F(Report, VoidedTestsAreSaidOnce) {
  const Result result = resultOf(exercise.rubric, handIn({{fail("A"), fail("B"), pass()}}),
                                 {.voided = {{"one", "A"}, {"one", "B"}}});
  writeClassReports(exercise, {result, result}, folder.path());
  Strings texts = allFeedback(result);
  texts.push_back(readFile(folder.path() / "index.html"));
  for (const std::string& text : texts) EXPECT_EQ(occurrences(text, "scored without 2 tests"), 1);
}

TEST_F(Report, ADeductionIsOneThingWhereverItsCommentStands) {
  Result result = resultOf(exercise.rubric, handIn({{pass()}, {pass()}, {pass()}}),
                           {.adjustments = {{-1, "Magic"}, {0, "Neat"}}});
  result.comments = {{"", 0, "Neat"}, {"a.c", 2, "Magic", "us"}, {"a.c", 5, "Magic", "us"}};
  EXPECT_TRUE(contains(feedbackText(exercise, result), R"(How your score adds up:
  - 100 points from the tests
  - -1 point from the comments below
  - Total: 99 points

Comments on your work:
  Neat
  a.c:2: Magic (-1 point)
  a.c:5: Magic (already counted above)
)")) << feedbackText(exercise, result);
  writeStaffPage(exercise, {result}, 0, {}, folder.path());
  EXPECT_EQ(occurrences(readFile(folder.path() / "students/ada/staff.html"), "Neat"), 1);
}

TEST_F(Report, StaffPagesLinkToTheOtherPagesThatExist) {
  const std::vector results = {graded({{pass()}}, "a b")};
  for (const bool exist : {false, true}) {
    for (const char* name : {"similarity.html", "marking/ann.html", "marking/shares.json"}) {
      if (exist) writeFile(folder.path() / name, "");
    }
    writeClassReports(exercise, results, folder.path());
    writeStaffPage(exercise, results, 0, {}, folder.path());
    const std::string index = readFile(folder.path() / "index.html");
    EXPECT_EQ(contains(index, "href=\"similarity.html\""), exist);
    EXPECT_EQ(occurrences(index, "href=\"marking/"), exist ? 1 : 0);
    EXPECT_EQ(contains(readFile(folder.path() / "students/a b/staff.html"),
                       "../../similarity.html#student=a%20b"),
              exist);
  }
}

TEST(CodeView, KeepsEveryLineAndLetsNoMarkupThrough) {
  EXPECT_TRUE(rc::check([] {
    const Strings pieces = {"/*", "*/",   "//",  "\"",         "'",   "\\", "\n", "<img>",
                            "&",  "R\"(", ")\"", "#include <", "int", " ",  "12", "é"};
    const std::string code = join(*rc::gen::container<Strings>(rc::gen::elementOf(pieces)), "");
    std::string html = join(highlightedLines("a.cpp", code), "\n");
    for (const std::string tag : {"b", "i", "q", "var"})
      html = replaceAll(replaceAll(html, cat('<', tag, '>'), ""), cat("</", tag, '>'), "");
    RC_ASSERT(trim(html) == trim(escapeHtml(code)));
  }));
}

TEST(CodeView, MarksWhatDiffersFromTheStarterAndHidesNames) {
  Disguise disguise;
  disguise.hide(Identity{"ml7", "Max Long"});
  EXPECT_EQ(codeHtml("a.c", " x;\nmax(); // Max\n", "x;\ny;\n", {}, disguise)
                .find("<p class=\"line\" data-line=\"1\"> x;</p>"),
            0);
  const std::string html = codeHtml("a.c", "x;\nmax(); // Max\n", "x;\ny;\n", {}, disguise);
  EXPECT_TRUE(contains(html, "<p class=\"line gone\">y;</p>")) << html;
  EXPECT_TRUE(contains(html, "new\" data-line=\"2\">max(); <i>// ▒▒▒</i>")) << html;
}

TEST_F(Report, ARerunShowsNoMoreThanEachTaskThatItGoesOver) {
  std::vector<Task>& tasks = exercise.rubric.tasks;
  tasks[0].show = Show::kScore;
  tasks[2].show = Show::kAll;
  tasks[2].reruns = {"one", "two"};
  HandIn work = handIn({{pass("alpha")},
                        {pass("beta"), pass("gamma")},
                        {fail("one: alpha", "secret input"), fail("two: beta", "first input"),
                         fail("two: gamma", "second input")}});
  work.evidence.remarksByTask = {{"two", {"open remark"}}, {"three", {"secret remark"}}};
  for (const std::string& text : allFeedback(resultOf(exercise.rubric, work))) {
    for (const char* part : {"first input", "gamma", "open remark"})
      EXPECT_TRUE(contains(text, part)) << part << " in\n" << text;
    for (const char* part : {"alpha", "secret", "second input"})
      EXPECT_FALSE(contains(text, part)) << part << " in\n" << text;
  }
}

TEST_F(Report, ARuleThatIsKeptIsNoPassedTest) {
  TestResult rule = pass("forbid goto");
  rule.decisive = true;
  for (const std::string& text : allFeedback(graded({{fail(), rule}})))
    EXPECT_FALSE(contains(text, "You passed") || contains(text, "forbid")) << text;
}

}  // namespace
}  // namespace parlor

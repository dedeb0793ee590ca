#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/model/encoding.h"
#include "tools/engine/model/grade.h"
#include "tools/engine/model/job.h"
#include "tools/engine/model/submission.h"

namespace parlor {
namespace {

using Fractions = std::map<std::string, std::vector<double>>;

const Rubric kRubric = {.tasks = {{.id = "first", .points = 60},
                                  {.id = "second", .points = 30, .partial = false},
                                  {.id = "style", .points = 10, .needsAny = {"first", "second"}},
                                  {.id = "more", .points = 5, .extraCredit = true},
                                  {.id = "seen", .manual = true}}};

Evidence evidenceOf(const Fractions& fractions) {
  Evidence evidence;
  for (const auto& [id, list] : fractions) {
    for (const double fraction : list) evidence.tests[id].push_back({.fraction = fraction});
  }
  return evidence;
}

Grade graded(const Fractions& fractions) { return gradeOf(kRubric, evidenceOf(fractions)); }

TEST(Grade, GivesPartialAndExtraCredit) {
  const Grade grade =
      graded({{"first", {1, 1, 0.5, 1}}, {"second", {1, 0}}, {"style", {1}}, {"more", {1}}});
  EXPECT_EQ(grade.score, 52.5 + 0 + 10 + 5);
  EXPECT_EQ(kRubric.maxScore(), 100);
  EXPECT_EQ(grade.letter, "D");
}

TEST(Grade, ATestThatIsNotJudgedNeitherCostsNorEarns) {
  Evidence evidence = evidenceOf({{"first", {1, 0, 0}}, {"second", {0}}});
  evidence.tests["first"][2].verdict = kNotJudged;
  evidence.tests["second"][0].verdict = kNotJudged;
  EXPECT_EQ(gradeOf(kRubric, evidence).score, 30);
}

TEST(Grade, ATaskThatAnotherBugHidesKeepsItsPoints) {
  Evidence evidence = evidenceOf({{"first", {1, 0}}});
  for (TestResult& test : evidence.tests["first"]) test.verdict = kNotJudged;
  EXPECT_EQ(gradeOf(kRubric, evidence).score, 60);
  evidence.tests["first"][1].verdict = "failed";
  EXPECT_EQ(gradeOf(kRubric, evidence).score, 0);
}

TEST(Grade, ATaskWaitsForWhatItNeeds) {
  const Grade grade = graded({{"first", {0}}, {"second", {0}}, {"style", {1}}});
  EXPECT_EQ(grade.score, 0);
  EXPECT_TRUE(contains(grade.tasks[2].note, "first or second"));
  EXPECT_EQ(graded({{"style", {1}}}).score, 10);  // In `check`, which may have no test of either.
}

TEST(Grade, AFaultNeverRoundsUpToFullMarks) {
  EXPECT_EQ(graded({{"first", {0.99999}}}).score, 59.99);
}

TEST(Grade, ARequiredSignOffWithholdsTheMark) {
  Rubric rubric = kRubric;
  rubric.tasks[4].required = true;
  const Evidence evidence = evidenceOf({{"first", {1}}});
  EXPECT_EQ(gradeOf(rubric, evidence).score, 0);
  EXPECT_EQ(gradeOf(rubric, evidence, {.marks = {{"seen", {}}}}).score, 60);
}

RC_GTEST_PROP(Grade, PassingOneMoreTestNeverCosts, ()) {
  Fractions fractions;
  for (const std::string& id : kRubric.taskIds()) {
    fractions[id] = *rc::gen::container<std::vector<double>>(3, rc::gen::element(0.0, 0.3, 1.0));
  }
  const double before = graded(fractions).score;
  fractions[*rc::gen::elementOf(kRubric.taskIds())][0] = 1;
  RC_ASSERT(graded(fractions).score >= before);
}

RC_GTEST_PROP(Encoding, AJobComesBackWholeOrNotAtAll, (const Files& files, double points)) {
  const Task task = {.points = points, .cases = Cases{.byName = {{"a", {.output = ""}}}}};
  const std::string bytes =
      encode(Job{.exercise = {.rubric = {.tasks = {task}}}, .submission = files});
  const Job job = decode<Job>(bytes).value();
  RC_ASSERT(job.submission == files);
  RC_ASSERT(job.exercise.rubric.tasks.at(0).points == points);
  const Case& test = job.exercise.rubric.tasks[0].cases->byName.at("a");
  RC_ASSERT(test.output.has_value() && !test.errors.has_value());
  RC_ASSERT(!decode<Job>(bytes.substr(0, *rc::gen::inRange<size_t>(0, bytes.size()))));
}

const Exercise kExercise = {
    .rubric = {.name = "lab", .protectedFiles = {"die.cpp"}},
    .starter = {{"die.cpp", "fair"}, {"game.cpp", "empty"}, {"card.h", "given"}}};

TEST(Overlay, KeepsTheStartersFilesAndPutsProtectedOnesBack) {
  Submission submission = {
      {{"die.c", "loaded"}, {"game.c", "#include \"starter/lab/card.h\""}, {"game.cpp", "empty"}}};
  EXPECT_EQ(filesToGrade(kExercise, submission),
            (Files{{"die.cpp", "fair"}, {"game.c", "#include \"card.h\""}, {"card.h", "given"}}));
  EXPECT_EQ(submission.repairs.size(), 1U);
}

TEST(Overlay, ACFileTakesThePlaceOfItsTwinAndARealChoiceIsFlagged) {
  const auto outcome = [](const std::string& c, const std::string& cpp) {
    Submission submission = {{{"game.c", c}, {"game.cpp", cpp}}};
    const std::string chosen = findSource(filesToGrade(kExercise, submission), "game.cpp");
    return chosen + (submission.review.empty() ? "" : " flagged");
  };
  EXPECT_EQ(outcome("int main() {}", "\n"), "game.c");
  EXPECT_EQ(outcome("int main() {}", "int main() { }"), "game.c flagged");
  EXPECT_EQ(outcome("", "int main() {}"), "game.cpp");
  EXPECT_EQ(outcome("int helper;", "int main() {}"), "game.cpp flagged");
}

TEST(Referee, IsTheVisibleTestsAndTheirFolder) {
  Files files = {{"a/referee/x.h", "#include \"tools/suite/suite.h\""},
                 {"a/referee/y.txt", ""},
                 {"a/old_test.cpp", "#include \"tools/dialogue/visible.h\""},
                 {"a/game.cpp", ""},
                 {"referee/own.h", ""}};
  EXPECT_EQ(takeReferee(files).size(), 3U);
  EXPECT_EQ(files, (Files{{"a/game.cpp", ""}, {"referee/own.h", ""}}));
}

}  // namespace
}  // namespace parlor

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/base/encoding.h"
#include "tools/base/system.h"
#include "tools/model/score.h"

namespace parlor {
namespace {

Rubric rubricFrom(const std::string& text, const Rubric* base = nullptr) {
  const TemporaryFolder folder;
  writeFile(folder.path() / "exercise.yaml", text);
  return readRubric(folder.path() / "exercise.yaml", base);
}

const std::string kHead = "name: lab\nprograms: {lab: lab.c}\ntasks:\n";
const std::string kRubric = kHead +
                            "  - {id: first, points: 60}\n"
                            "  - {id: second, points: 30, partial: false}\n"
                            "  - {id: style, points: 10, needs_any: [first, second]}\n"
                            "  - {id: more, points: 5, extra_credit: true}\n"
                            "  - {id: seen, points: 0, manual: true}\n";

Result scored(const Rubric& rubric, const std::map<std::string, std::vector<double>>& fractions) {
  Result result;
  for (const auto& [id, list] : fractions) {
    result.tasks.push_back({.id = id});
    for (const double fraction : list) result.tasks.back().tests.push_back({.fraction = fraction});
  }
  score(rubric, result);
  return result;
}

TEST(Rubric, AMistakeGetsItsLineAndASuggestion) {
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {"  - id: a\n    pionts: 1\n", ":5: \"pionts\" is not a key here. Did you mean \"points\"?"},
      {"  - id: a\n    points: ten\n", ":5: \"points\" takes a number"},
      {"  - id: a\n", ":4: add \"points:\""},
      {"  - {id: a, points: 1}\n  - {id: a, points: 1}\n", ":5: \"a\" is taken"},
      {"  - {id: a, points: 1, show: frist}\n", "Did you mean \"first\"?"},
      {"  - {id: a, points: 1, needs: [b]}\n", ":4: \"b\" is not a task above"},
      {"  - {id: a, points: 1, points: 2}\n", ":4: \"points\" stands twice"},
      {"  - {id: a, points: 1, dialogues: [{name: n, steps: [ends]}]}\n", "add an \"expect\" step"},
      {"  - {id: a, points: 1, source: {formating: 0}}\n", "exercise.yaml:4: "},
      {"  - {id: total, points: 1}\n", "is taken"},
      {"  - id: a\n\tpoints: 1\n", "not tabs"},
      {"  - {id: a, points: 1}\nformat: 2\n", ":5: format 2 needs a newer Parlor"}};
  for (const auto& [tasks, wanted] : mistakes) {
    try {
      rubricFrom(kHead + tasks);
      ADD_FAILURE() << "Accepted: " << tasks;
    } catch (const UsageError& error) {
      EXPECT_TRUE(contains(error.what(), wanted)) << error.what();
    }
  }
}

TEST(Rubric, ReadsAsNotepadSavesIt) {
  const std::string saved =
      encodeText({replaceAll(replaceAll(kRubric, "\n", "\r\n"), "name", "Name"),
                  Encoding::kUtf16Little, true});
  EXPECT_EQ(rubricFrom(saved).taskIds(), (Strings{"first", "second", "style", "more", "seen"}));
}

TEST(Rubric, ExtendingChangesOnlyWhatItNames) {
  const Rubric base = rubricFrom(kRubric);
  const Rubric rubric = rubricFrom(
      "extends: lab\nletters: {Fail: 0, Pass: 50}\ntasks: [{id: first, points: 10, show: score}]",
      &base);
  EXPECT_EQ(rubric.maxScore(), 50);
  EXPECT_EQ(rubric.tasks[0].show, Show::kScore);
  EXPECT_EQ(letterFor(rubric, 25), "Pass");
  EXPECT_EQ(letterFor(rubric, 24.99), "Fail");
}

RC_GTEST_PROP(Rubric, ADamagedFileIsReadOrRefused, (char replacement)) {
  std::string text = kRubric;
  text[*rc::gen::inRange<size_t>(0, text.size())] = replacement;
  try {
    RC_ASSERT(rubricFrom(text).maxScore() > 0);
  } catch (const UsageError& error) {
    RC_ASSERT(contains(error.what(), "exercise.yaml:"));
  }
}

TEST(Score, GivesPartialAndExtraCredit) {
  const Result result =
      scored(rubricFrom(kRubric),
             {{"first", {1, 1, 0.5, 1}}, {"second", {1, 0}}, {"style", {1}}, {"more", {1}}});
  EXPECT_EQ(result.score, 52.5 + 0 + 10 + 5);
  EXPECT_EQ(result.maxScore, 100);
  EXPECT_EQ(result.grade, "D");
}

TEST(Score, ATaskWaitsForWhatItNeeds) {
  const Result result = scored(rubricFrom(kRubric), {{"first", {0}}, {"style", {1}}});
  EXPECT_EQ(result.score, 0);
  EXPECT_TRUE(contains(result.tasks[2].note, "first or second"));
}

TEST(Score, AFaultNeverRoundsUpToFullMarks) {
  EXPECT_EQ(scored(rubricFrom(kRubric), {{"first", {0.99999}}}).score, 59.99);
}

TEST(Score, ARequiredSignOffWithholdsTheMark) {
  Rubric rubric = rubricFrom(kRubric);
  rubric.tasks[4].required = true;
  Result result = scored(rubric, {{"first", {1}}});
  EXPECT_EQ(result.score, 0);
  result.tasks[4].mark = 0;
  score(rubric, result);
  EXPECT_EQ(result.score, 60);
}

RC_GTEST_PROP(Score, PassingOneMoreTestNeverCosts, ()) {
  static const Rubric kParsed = rubricFrom(kRubric);
  std::map<std::string, std::vector<double>> fractions;
  for (const std::string& id : kParsed.taskIds()) {
    fractions[id] = *rc::gen::container<std::vector<double>>(3, rc::gen::element(0.0, 0.3, 1.0));
  }
  const double before = scored(kParsed, fractions).score;
  fractions[*rc::gen::elementOf(kParsed.taskIds())][0] = 1;
  RC_ASSERT(scored(kParsed, fractions).score >= before);
}

// A released result must open in every later release: add a case for a new format, and keep this.
TEST(Result, Format1OpensWhole) {
  const Result result =
      resultFromJson(R"({"format": 1, "exercise": "nim", "student": "ada", "status": "graded",
      "score": 74, "max_score": 100, "grade": "C", "floor": 70, "submission_hash": "ab",
      "adjustments": [{"points": -5, "reason": "late"}],
      "tasks": [{"id": "players", "score": 1.5, "max_score": 1.5, "extra_credit": false, "mark": null,
                 "tests": [{"name": "Three", "fraction": 0.5, "findings": [{"file": "a.c", "line": 3}]}]}]})");
  EXPECT_EQ(
      cat(result.who.student, result.score, result.grade, *result.floor, result.submissionHash),
      "ada74C70ab");
  EXPECT_EQ(result.adjustments.at(0).points, -5);
  EXPECT_EQ(result.tasks.at(0).tests.at(0).fraction, 0.5);
  EXPECT_EQ(result.tasks[0].tests[0].findings.at(0).line, 3);
  EXPECT_EQ(toJson(resultFromJson(toJson(result))), toJson(result));
  EXPECT_THROW(resultFromJson(R"({"format": 2})"), UsageError);
  EXPECT_TRUE(contains(toJson({.status = Status::kError}), "\"score\": null"));
}

TEST(Overlay, KeepsTheStartersFilesAndPutsProtectedOnesBack) {
  const Exercise exercise = {
      .rubric = {.name = "lab", .protectedFiles = {"die.cpp"}},
      .starter = {{"die.cpp", "fair"}, {"game.cpp", "empty"}, {"card.h", "given"}}};
  Submission submission = {
      {{"die.c", "loaded"}, {"game.c", "#include \"starter/lab/card.h\""}, {"game.cpp", "empty"}}};
  EXPECT_EQ(overlay(exercise, submission),
            (Files{{"die.cpp", "fair"}, {"game.c", "#include \"card.h\""}, {"card.h", "given"}}));
  EXPECT_EQ(submission.repairs.size(), 1U);
}

TEST(Hash, IsSha256) {
  EXPECT_EQ(hashText("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  EXPECT_NE(hashFiles({{"a", "bc"}}), hashFiles({{"ab", "c"}}));
}

}  // namespace
}  // namespace parlor

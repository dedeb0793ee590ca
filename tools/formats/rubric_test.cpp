#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "tools/engine/base/system.h"
#include "tools/engine/model/grade.h"
#include "tools/formats/encoding.h"
#include "tools/formats/exercise_folder.h"
#include "tools/formats/rubric_file.h"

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
      encodeText({replaceAll(replaceAll(kRubric, "\n", "\r\n"), "name", "Name"), "UTF-16LE", true});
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

TEST(Hints, AreNumberedLinesUnderATask) {
  const auto hints = parseHints(
      "# Hints\r\n## sum: Adding\r\nSource checks: naming=20\r\n1. Why?\r\n2. Over\r\n   two "
      "lines.\r\n\r\n## bonus\r\n");
  EXPECT_EQ(hints,
            (std::map<std::string, Strings>{{"sum", {"Why?", "Over two lines."}}, {"bonus", {}}}));
}

TEST(TestsHash, FollowsTheTestsAndNotTheScoring) {
  const Files lab = {{"lab/exercise.yaml", kHead + "  - {id: a, points: 1, cases: cases}\n"},
                     {"lab/cases/one.in", "1\n"},
                     {"lab/reference/lab.c", "int main() {}\n"},
                     {"next/exercise.yaml", "extends: ../lab\n"}};
  const auto hashWith = [&](const Files& changes) {
    const TemporaryFolder folder;
    writeFolder(folder.path(), lab);
    writeFolder(folder.path(), changes);
    return testsHash(loadExercise(folder.path() / "next"));
  };
  const std::string before = hashWith({});
  const Files scoring = {
      {"lab/exercise.yaml",
       "# Again.\ntitle: Lab\nletters: {}\n" + kHead +
           "  - {id: m, points: 2, manual: true}\n"
           "  - {id: a, points: 5, cases: cases, needs: [m], partial: false}\n"},
      {"next/exercise.yaml", "extends: ../lab\ntasks: [{id: a, show: all, weights: {one: 2}}]\n"}};
  EXPECT_EQ(hashWith(scoring), before);
  const Files tests = {
      {"lab/exercise.yaml", "limits: {cpu_seconds: 2}\n" + lab.at("lab/exercise.yaml")},
      {"lab/cases/one.in", "2\n"},
      {"lab/reference/lab.c", "int main() { return 0; }\n"},
      {"lab/starter/lab.c", "\n"},
      {"next/exercise.yaml", "extends: ../lab\ntasks: [{id: a, visible: true}]\n"}};
  for (const auto& change : tests) EXPECT_NE(hashWith({change}), before) << change.first;
}

}  // namespace
}  // namespace parlor

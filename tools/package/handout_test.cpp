// tests/end_to_end/handout_test.sh builds and uses the handouts of the real exercises.
#include "tools/package/handout.h"

#include <gtest/gtest.h>

#include "tools/engine/process/process.h"
#include "tools/formats/archive.h"

namespace parlor {
namespace {

constexpr std::string_view kSolution = R"(#include <stdio.h>
int secretSum(int first, int second) {
  return first + second;
}
int main(void) {
  printf("%d\n", secretSum(40, 2));
}
)";

class Handouts : public testing::Test {
 protected:
  void SetUp() override {
    exercise_.rubric.programs = {{"sum", "sum.c"}};
    exercise_.rubric.tasks = {{.id = "adds", .cases = Cases{"cases"}}};
    writeFolder(exercise_.folder,
                {{"docs/sum.md", "Add them up."},
                 {"docs/notes/sum.md", "Most forget the sign.\nAsk them about it."},
                 {"cases/big.in", "40 2\n"},
                 {"cases/big.out", "42\n"}});
  }

  // Why the handout is refused once the starter also has `more`; "" if it is not.
  std::string refusal(const Files& more) {
    Exercise changed = exercise_;
    for (const auto& [name, text] : more) changed.starter[name] = text;
    const TemporaryFolder place;
    try {
      writeHandout(changed, place.path() / "out");
      return "";
    } catch (const UsageError& error) {
      EXPECT_TRUE(fs::is_empty(place.path()));
      return error.what();
    }
  }

  TemporaryFolder scratch_;
  fs::path out_ = scratch_.path() / "week 1";
  Exercise exercise_ = {scratch_.path() / "exercise",
                        {.name = "sum", .title = "Sums", .expectedFiles = {"sum.c"}},
                        {{"sum.c", "int main(void) {\n}\n"}},
                        {{"sum.c", std::string(kSolution)}}};
};

TEST_F(Handouts, HaveTheCommandsEvenIfTheStartersBuildFileKnowsNone) {
  exercise_.starter["BUILD"] = "cc_binary(name = 'sum')\n";
  writeHandout(exercise_, out_);
  for (const char* name : {"check", "play", "hint", "submit", "docs/sum.md", "starter/sum/sum.c"})
    EXPECT_TRUE(fs::exists(out_ / name)) << name;
  EXPECT_TRUE(contains(readFile(out_ / "starter/sum/BUILD"), "student_tools(name = \"sum\")"));
  EXPECT_TRUE(contains(readFile(out_ / "README.md"), "Pack your work (sum.c)"));
  EXPECT_THROW(writeHandout(exercise_, out_), UsageError);
}

TEST_F(Handouts, AreAWorkspaceAndTheZipIsTheSame) {
  writeHandout(exercise_, out_);
  Files expected;
  for (const auto& [name, text] : readFolder(out_)) {
    expected["week 1/" + name] = text;
    EXPECT_FALSE(contains(name, "_test.") || contains(name, "grader.packages")) << name;
    EXPECT_FALSE(contains(text, "{{name}}")) << name;
  }
  EXPECT_LE(expected.size(), 30U);
  EXPECT_FALSE(contains(expected.at("week 1/docs/students.md"), "nim"));
  EXPECT_FALSE(contains(expected.at("week 1/.parlor/manifest"), "secretSum"));
  EXPECT_TRUE(readArchive(scratch_.path() / "week 1.zip") == expected);
  EXPECT_NE(fs::status(out_ / "tools/bazel").permissions() & fs::perms::owner_exec,
            fs::perms::none);
}

TEST_F(Handouts, HaveADemoThatRunsButNamesNothing) {
  exercise_.rubric.demo = true;
  writeHandout(exercise_, out_);
  EXPECT_EQ(run({.arguments = {out_ / "demo/sum"}}).output, "42\n");
  EXPECT_FALSE(contains(readFile(out_ / "demo/sum"), "secretSum"));
}

TEST_F(Handouts, AreRefusedIfTheyHoldReferenceCode) {
  const std::string solution(kSolution);
  EXPECT_TRUE(contains(refusal({{"sum.c", solution}}), "same as the reference"));
  EXPECT_TRUE(contains(refusal({{"old.bak", solution}}), "old.bak holds much of reference/sum.c"));
  EXPECT_TRUE(contains(refusal({{"sum.c", "// " + replaceAll(solution, "\n", "\n// ")}}),
                       "sum.c holds much of reference/sum.c"));
  writeFile(exercise_.folder / "docs/sum.md", indent(solution, 4));
  EXPECT_TRUE(contains(refusal({}), "docs/sum.md holds much"));
}

TEST_F(Handouts, AreRefusedIfTheCheckersSourceHoldsReferenceCode) {
  exercise_.referee = {{"referee/sum_tests.cpp", ""}};
  fs::create_directory(exercise_.folder / ".checker");
  writeArchive(exercise_.folder / ".checker/source.tar.gz", {{"model.h", std::string(kSolution)}});
  EXPECT_TRUE(contains(refusal({}), "model.h holds much of reference/sum.c"));
}

TEST_F(Handouts, AreRefusedIfTheyHoldAHiddenCaseOrANote) {
  const Files hiddenCase = {{"try.txt", "40 2\r\n"}, {"answer.txt", "42"}};
  EXPECT_TRUE(contains(refusal(hiddenCase), "hidden case cases/big.out"));
  EXPECT_EQ(refusal({{"try.txt", "41 1\n"}, {"answer.txt", "42"}}), "");
  EXPECT_TRUE(contains(refusal({{"notes/marking.txt", ""}}), "note for instructors"));
  EXPECT_TRUE(contains(refusal({{"a.txt", readFile(exercise_.folder / "docs/notes/sum.md")}}),
                       "much of docs/notes/sum.md"));
  EXPECT_TRUE(contains(refusal({{"exercise.yaml", ""}}), "hidden tests"));
  exercise_.rubric.tasks[0].show = Show::kAll;
  EXPECT_EQ(refusal(hiddenCase), "");
}

}  // namespace
}  // namespace parlor

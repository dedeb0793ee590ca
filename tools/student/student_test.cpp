// tests/end_to_end/handout_test.sh covers the commands as a whole.
#include <gtest/gtest.h>

#include "tools/engine/process/process.h"
#include "tools/student/commands.h"
#include "tools/student/hints.h"
#include "tools/student/history.h"
#include "tools/student/screen.h"

namespace parlor {
namespace {

class Student : public testing::Test {
 protected:
  void SetUp() override {
    const Files starter = {
        {"sum.cpp", "int main() {}\n"}, {"README.md", "Name:\n\nThoughts:\n"}, {"given.h", ""}};
    writeFolder(workspace_.folder(), starter);
    const Rubric rubric = {.name = "sum",
                           .expectedFiles = {"sum.cpp", "README.md"},
                           .protectedFiles = {"given.h"},
                           .programs = {{"sum", "sum.cpp"}}};
    writeFile(workspace_.manifest, encodeManifest({.rubric = rubric, .starter = starter}));
  }

  void write(const std::string& name, std::string_view text) {
    writeFile(workspace_.folder() / name, text);
  }

  std::string shell(const std::string& script) {
    const Outcome outcome = run({.arguments = {"sh", "-ec", script}, .folder = workspace_.root});
    EXPECT_TRUE(outcome.succeeded()) << outcome.errors;
    return outcome.output;
  }

  void commit(const std::string& message) {
    shell(
        cat("git init -q; git add .; git -c user.name=Ada -c user.email=ada@example.org commit "
            "--date=2020-01-02T03:04:05Z -qm '",
            message, "'"));
  }

  std::string askBundle(const std::string& bundle, const std::string& question) {
    const TemporaryFolder scratch;
    writeFile(scratch.path() / "b", bundle);
    return shell(
        cat("cd ", scratch.path().string(), "; git clone -q --bare b c; git -C c ", question));
  }

  std::string warnings() { return join(findOmissions(readWork(workspace_)), "\n"); }
  Strings packed() { return splitLines(shell("tar -tzf sum-submission.tar.gz")); }

  TemporaryFolder root_{fs::temp_directory_path(), "my work "};
  Workspace workspace_ = {root_.path(), "starter/sum", root_.path() / ".manifest"};
};

TEST_F(Student, GetsHintsOneAtATime) {
  const Task task = {.id = "sum", .hints = {"Why?", "A nudge."}};
  const fs::path memory = root_.path() / "given";
  EXPECT_FALSE(contains(nextHint(task, memory), "nudge"));
  EXPECT_TRUE(contains(nextHint({"bonus"}, memory), "no hints"));
  const std::string second = nextHint(task, memory);
  EXPECT_TRUE(contains(second, "A nudge."));
  EXPECT_EQ(nextHint(task, memory), second);
}

TEST(Checklist, TellsPassedFromFailedFromUnchecked) {
  const Rubric rubric = {.tasks = {{"a", "One"}, {"bb", "Two"}, {"c", "Three"}}};
  const Evidence evidence = {.tests = {{"a", {{"x", 1}}}, {"bb", {{"x", 1}, {"y", 0}}}}};
  setenv("NO_COLOR", "1", 1);
  EXPECT_EQ(formatChecklist(gradeOf(rubric, evidence)),
            "[x] a   One    1 of 1 pass\n[ ] bb  Two    1 of 2 pass\n[?] c   Three  checked at "
            "grading\n");
}

TEST(Watch, KeepsTheFirstBuildErrorAndTheEndOfAnExchange) {
  std::string steps;
  for (int step = 1; step <= 40; ++step) steps += cat("  step ", step, ".\n");
  const std::string error = fitted("Next: your code does not build\n" + steps, 20);
  const std::string exchange = fitted("Next: adds\n" + steps, 20);
  EXPECT_TRUE(contains(error, "step 1.") && !contains(error, "step 40.")) << error;
  EXPECT_TRUE(exchange.starts_with("Next: adds") && exchange.ends_with("step 40.\n")) << exchange;
  EXPECT_EQ(splitLines(error).size(), 20U);
  EXPECT_EQ(splitLines(exchange).size(), 20U);
}

TEST(Rule, IsUnderItsHeadingOrElseInItsRow) {
  EXPECT_EQ(lineOfRule("See `a`.\n| `a` | 5 |\n## Adding (`a`)\n", "a"), 3U);
  EXPECT_EQ(lineOfRule("See `a`.\n| `a` | 5 |\n## Adding (`ab`)\n", "a"), 2U);
  EXPECT_EQ(lineOfRule("See `a`.\n", "a"), 0U);
}

TEST_F(Student, IsWarnedOfWhatIsMissing) {
  EXPECT_TRUE(contains(warnings(), "not changed the starter"));
  EXPECT_TRUE(contains(warnings(), "Your name is missing from README.md"));
  write("README.md", "\xEF\xBB\xBFName:\r\nAda Example\r\n\r\nThoughts:\r\n");
  write("sum.cpp", "int main() { return 0; }\n");
  EXPECT_EQ(warnings(), "Your name is missing from the top of sum.cpp.");
  write("sum.cpp", "// Ada Example\nint main() { return 0; }\n");
  EXPECT_EQ(warnings(), "");
  write("given.h", "// Ada Example\n");
  EXPECT_TRUE(contains(warnings(), "given.h must stay as it was given"));
  fs::remove(workspace_.folder() / "sum.cpp");
  EXPECT_TRUE(contains(warnings(), "sum.cpp is missing"));
}

TEST_F(Student, IsToldThatASpareMainIsNotGraded) {
  write("sum.cpp", "int main() { return 1; }\n");
  write("sum2.cpp", "int main() { return 2; }\n");
  EXPECT_TRUE(contains(warnings(), "sum2.cpp has its own main"));
}

TEST_F(Student, IsToldTheRightNameOfAFile) {
  for (const auto& [wrong, right] : Files{{"Sum.cpp", "sum.cpp"},
                                          {"sum.cpp.txt", "sum.cpp"},
                                          {"main.c", "sum.c"},
                                          {"readme.md", "README.md"}}) {
    write(wrong, "int main() { return 2; }\n");
    EXPECT_TRUE(contains(
        warnings(),
        cat(wrong, " has the wrong name, so the tests do not use it. Rename it to ", right, '.')))
        << warnings();
    fs::remove(workspace_.folder() / wrong);
  }
  write("sum.h", "");
  write("sub.cpp", "int sub();");
  EXPECT_FALSE(contains(warnings(), "wrong name"));
}

TEST_F(Student, IsWarnedOfAFileThatBuildLacks) {
  write("add.c", "int add;");
  write("add.h", "");
  for (const char* build :
       {"game(srcs = ['sum.cpp', 'add.cpp'])", "game(srcs = glob([\"**/*.c\", \"*.cpp\"]))"}) {
    write("BUILD", build);
    EXPECT_FALSE(contains(warnings(), "BUILD")) << warnings();
  }
  write("BUILD", "library(srcs = [\"sum.cpp\", \"ad.c\"],  # \"add.c\"\n hdrs = [\":given.h\"])");
  for (const char* part : {"does not list add.c,", "does not list add.h,", "lists ad.c, but"})
    EXPECT_TRUE(contains(warnings(), part)) << warnings();
}

TEST_F(Student, MayWriteInCAndAddFiles) {
  write("sum.c", "int add(void);\nint main(void) { int new = add(); return new; }\n");
  write("add up.c", "int add(void) { return 0; }\n");
  write("sum.o", "");
  write("sum_test.cpp", "#include \"tools/dialogue/visible.h\"\n");
  write("referee/play.h", "#include \"tools/dialogue/dialogue.h\"\n");
  write("referee/read.cpp", "#include \"starter/sum/referee/play.h\"\n");
  const std::string text = submit(workspace_);
  EXPECT_EQ(packed(), (Strings{"README.md", "add up.c", "given.h", "sum.c"}));
  EXPECT_TRUE(contains(text, "It builds")) << text;
  EXPECT_TRUE(contains(text, shell("sha256sum sum-submission.tar.gz").substr(0, 64)));
  EXPECT_FALSE(contains(text, "Both"));
  write("sum.cpp", "int main() { return 1; }\n");
  EXPECT_TRUE(contains(warnings(), "Both sum.c and sum.cpp hold work"));
}

TEST_F(Student, HandsInWorkThatDoesNotBuild) {
  write("sum.cpp", "int add();\nint main() { return add(); }\n");
  EXPECT_TRUE(contains(submit(workspace_), "add() is used"));
  EXPECT_TRUE(contains(packed(), "sum.cpp"));
}

TEST_F(Student, HandsInEveryFileThatWasBuilt) {
  write("sum.cpp", "#include \"list.tpp\"\nint main() { return kZero; }\n");
  write("list.tpp", "#include \"parts/zero.inl\"\n");
  write("parts/zero.inl", "const int kZero = 0;\n");
  write("diary.txt", "");
  EXPECT_TRUE(contains(submit(workspace_), "It builds"));
  EXPECT_EQ(packed(), (Strings{"README.md", "given.h", "list.tpp", "parts/zero.inl", "sum.cpp"}));
}

TEST_F(Student, HandsInOnlyThisExercisesHistory) {
  EXPECT_EQ(bundleHistory(workspace_), "");
  writeFile(root_.path() / "diary.txt", "private");
  commit("Start");
  writeFile(root_.path() / "diary.txt", "more private");
  commit("Dear diary");
  write("sum.cpp", "int main() { return 0; }\n");
  commit("Return zero");
  const std::string bundle = bundleHistory(workspace_);
  EXPECT_EQ(askBundle(bundle, "log --format='%an %at %s'"),
            "Ada 1577934245 Return zero\nAda 1577934245 Start\n");
  EXPECT_FALSE(contains(askBundle(bundle, "rev-list --objects --all"), "diary"));
  EXPECT_EQ(shell("git status --short; git rev-list --count --all"), "3\n");
}

TEST_F(Student, InParlorsOwnRepositoryTheStartersCommitsAreNotTheirs) {
  writeFile(workspace_.manifest, encodeManifest({}));
  writeFile(root_.path() / "solutions/sum/sum.cpp", "secret");
  commit("Add the exercise");
  write("sum.cpp", "int main() { return 0; }\n");
  commit("Return zero");
  EXPECT_EQ(askBundle(bundleHistory(workspace_), "log --format=%s"), "Return zero\n");
  EXPECT_EQ(readWork(workspace_).exercise.starter.at("sum.cpp"), "int main() {}\n");
}

}  // namespace
}  // namespace parlor

// Exercises that an instructor writes with exercise.yaml alone.
#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

class Authoring : public Workplace {
 protected:
  std::string verdicts(const std::string& student) const {
    Strings all;
    for (const TaskResult& task : resultOf(student).tasks) {
      for (const TestResult& test : task.tests) all.push_back(test.verdict);
    }
    return join(all, ", ");
  }
};

TEST_F(Authoring, TheGuidesCommandsWork) {
  std::string script;
  bool inside = false;
  for (const std::string& line : splitLines(readFile(kitPath("docs/authoring.md")))) {
    if (line.starts_with("```")) {
      inside = line == "```sh";
    } else if (inside) {
      script += line + '\n';
    }
  }
  const std::string said = succeed(script);
  EXPECT_HOLDS(said, "longest is sound");
  EXPECT_HOLDS(said, "list is sound");
  EXPECT_HOLDS(read("list_handout/visible_tests/checks.cpp"), "StartsAList");
  EXPECT_FALSE(contains(read("list_handout/.parlor/manifest"), "KeepsTheRest"));
}

TEST_F(Authoring, VerifyPassesANewExerciseAndFindsEachFlaw) {
  EXPECT_HOLDS(succeed("parlor new lab; parlor verify lab"), "lab is sound");
  const std::vector<std::pair<std::string, std::string>> flaws = {
      {"rm cases/edges/large.*", "total_too_small gets 4 of 4 for edges, but should lose marks"},
      {"cp reference/sum.c starter", "starter gets 6 of 6 for adding, but should get nothing"},
      {"echo oops >>starter/sum.c", "The starter does not build"},
      {"sed -i /hint:/d exercise.yaml", "adding has no hint"},
      {"rm samples.yaml", "edges catches no seeded bug"},
      {"sed -i /edges/d docs/lab.md", "edges is not on the students' page"}};
  for (const auto& [change, wanted] : flaws) {
    EXPECT_HOLDS(expectStatus(1, cat("rm -rf flawed; cp -r lab flawed; cd flawed; ", change,
                                     "; parlor verify .")),
                 wanted);
  }
}

TEST_F(Authoring, EachCaseSaysHowItWent) {
  const auto program = [](const std::string& body) {
    return "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\nint main(void) { long i "
           "= 0; " +
           body + " return i < 0; }\n";
  };
  const std::map<std::string, std::string> bodies = {
      {"passed", "puts(\"hi\");"},
      {"wrong output", "puts(\"ho\");"},
      {"differs only in white space", "puts(\"hi \");"},
      {"crash", "puts(\"hi\"); fflush(stdout); abort();"},
      {"time limit", "for (; i < 9999999999; ++i) {}"},
      {"memory limit", "for (; i < 200; ++i) memset(malloc(1 << 20), 1, 1 << 20);"},
      {"output limit", "for (; i < 999999; ++i) puts(\"hi\");"},
      {"does not compile", "puts(\"hi\"); // Not in ANSI C.\n"}};
  write(
      {{"lab/exercise.yaml",
        "name: lab\nprograms: {hi: hi.c}\ncompiler: {c: -ansi -pedantic -Werror}\n"
        "limits: {cpu_seconds: 0.5, memory_mb: 64}\ntasks: [{id: hi, points: 1, cases: cases}]\n"},
       {"lab/cases/a.in", ""},
       {"lab/reference/hi.c", program("puts(\"hi\");")}});
  for (const auto& [verdict, body] : bodies)
    write({{cat("class/", verdict, "/hi.c"), program(body)}});
  succeed("parlor grade lab class --out out");
  for (const auto& [verdict, body] : bodies) EXPECT_EQ(verdicts(verdict), verdict);
}

TEST_F(Authoring, CasesMayHaveArgumentsAndFiles) {
  const std::string copy =
      "#include <stdio.h>\nint main(int argc, char **argv) {\n  FILE *in = fopen(argv[1], \"r\"), "
      "*out = fopen(argv[2], \"w\");\n"
      "  for (int c; (c = getc(in)) != EOF;) putc(c, out);\n  return printf(\"%f\", 1 / 3.0) < "
      "argc;\n}\n";
  write({{"lab/exercise.yaml",
          "name: lab\nprograms: {copy: copy.c}\ntasks: [{id: a, points: 1, cases: {folder: c, "
          "tolerance: 0.01}}]\n"},
         {"lab/c/a.args", "\"two words\" copy\r\n"},
         {"lab/c/a.files/two words", "text\n"},
         {"lab/c/a.written/copy", "text\n"},
         {"lab/c/a.out", "0.33\r\n"},
         {"lab/reference/copy.c", copy},
         {"class/right/copy.c", copy},
         {"class/wrong/copy.c", replaceAll(copy, "putc(c,", "putc(c + 1,")}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(verdicts("right") + "; " + verdicts("wrong"), "passed; wrong output");
}

TEST_F(Authoring, AGoogleTestFileRunsEachTestAloneAndAnEarlyExitFails) {
  const std::string right = "int half(int n) { return n / 2; }\n";
  const std::string head = "#include <cstdio>\n#include <cstdlib>\n";
  write({{"lab/exercise.yaml",
          "name: lab\nfiles: {expected: [half.cpp]}\ntasks: [{id: half, points: 2, gtest: "
          "half_test.cpp}]\n"},
         {"lab/half_test.cpp",
          "#include <gtest/gtest.h>\n#include \"helper.h\"\nTEST(Half, OfZero) { "
          "EXPECT_EQ(half(0), 0); }\n"
          "TEST(Half, OfTen) { EXPECT_EQ(half(10), 5); }\n"},
         {"lab/reference/half.cpp", right},
         {"lab/helper.h", "int half(int);\n"},
         {"class/own_main/half.cpp", right + "int main() { return half(2); }\n"},
         {"class/right/half.cpp", right},
         {"class/right/broken_spare.cpp", "oops"},
         {"class/right/backup.cpp", "int half(int) { return -1; }\nint main() {}\n"},
         {"class/crashes/half.cpp",
          head + "int half(int n) { if (n == 0) abort(); return n / 2; }\n"},
         {"class/exits/half.cpp",
          head + "int half(int) { puts(\"[  PASSED  ] 1 test.\"); exit(0); }\n"},
         {"class/exits_first/half.cpp", head + "int early = (exit(0), 0);\n" + right}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(verdicts("right"), "passed, passed");
  EXPECT_EQ(verdicts("own_main"), "passed, passed");
  EXPECT_EQ(verdicts("crashes"), "crash, passed");
  EXPECT_EQ(verdicts("exits") + "; " + verdicts("exits_first"), "failed, failed; failed, failed");
}

TEST_F(Authoring, ACaseRunsAsItWouldAtHome) {
  const std::string program =
      "#include <fcntl.h>\n#include <stdio.h>\n#include <stdlib.h>\nstatic char spare[1500 << "
      "20];\n"
      "int main(int argc, char **argv) {\n  open(\"log\", O_WRONLY | O_CREAT, 0);\n  srand(1);\n"
      "  return printf(\"%s %d %d\", argv[0], rand(), tmpfile() != NULL) + spare[argc];\n}\n";
  write({{"lab/exercise.yaml",
          "name: lab\nprograms: {m: m.c}\ntasks: [{id: a, points: 1, cases: c}]\n"},
         {"lab/c/a.out", "./m 1804289383 1"},  // The C library's first number for that seed.
         {"lab/reference/m.c", program},
         {"class/right/m.c", program},
         {"class/kills_itself/m.c", "#include <signal.h>\nint main(void) { raise(SIGKILL); }"}});
  succeed("parlor grade lab class --out out");
  EXPECT_EQ(verdicts("right") + "; " + verdicts("kills_itself"), "passed; wrong output");
  EXPECT_HOLDS(expectStatus(2, "touch lab/c/a.expected; parlor verify lab"),
               "a.expected is no part of a case");
}

TEST_F(Authoring, WhatWasNotAskedForIsFlagged) {
  write(
      {{"lab/exercise.yaml",
        "name: lab\nprograms: {m: m.c}\nfiles: {expected: [m.c, f.c]}\ncompiler: {c: -ansi}\n"
        "tasks: [{id: a, points: 1, cases: c}]\n"},
       {"lab/c/a.out", "7"},
       {"lab/starter/m.c",
        "#include <stdio.h>\nint f(void);\nint main(void) { return printf(\"%d\", f()); }\n"},
       {"lab/reference/f.c", "int f(void) { return 7; }\n"},
       {"class/spare/f.c", "int f(void) { oops }\n"},
       {"class/spare/attempt.c", "int f(void) { return 7; }\n"},
       {"class/other_language/m.cpp", "#include <cstdio>\nint main() { std::printf(\"7\"); }\n"}});
  succeed("parlor grade lab class --out out");
  EXPECT_HOLDS(join(resultOf("spare").review, ""), "attempt.c may have been used");
  EXPECT_HOLDS(join(resultOf("other_language").review, ""), "flags did not apply");
}

TEST_F(Authoring, AStudentsHeaderNeverReachesAClassmate) {
  const std::string main =
      "#include <stdio.h>\n#include \"limits.h\"\nint main(void) { printf(\"%d\", CHAR_BIT); }\n";
  write({{"lab/exercise.yaml",
          "name: lab\nprograms: {m: m.c}\nfiles: {expected: [m.c, x.c]}\ntasks: [{id: a, points: "
          "1, cases: c}]\n"},
         {"lab/c/a.out", "8"},
         {"lab/starter/m.c", main},
         {"lab/reference/x.c", "int x;"},
         {"class/a/x.c", "int a;"},
         {"class/a/limits.h", "#define CHAR_BIT 9\n"},
         {"class/b/x.c", "int b;"}});
  succeed("parlor grade lab class --out out --jobs 1");
  EXPECT_EQ(verdicts("a") + "; " + verdicts("b"), "wrong output; passed");
}

TEST_F(Authoring, PrecompiledHeadersChangeNothingThatCompiles) {
  const std::string main = "int main() { std::printf(\"%d\", count); }\n";
  write(
      {{"lab/exercise.yaml",
        "name: lab\nprograms: {m: m.cpp}\ntasks: [{id: a, points: 1, cases: c}]\n"},
       {"lab/c/a.out", "7"},
       {"lab/reference/m.cpp", "#include <cstdio>\n#include <algorithm>\nint count = 7;\n" + main},
       {"class/y_forgets/m.cpp", "#include <cstdio>\nint count = std::max(7, 0);\n" + main},
       {"class/z_own_count/m.cpp",
        "#include <cstdio>\nusing namespace std;\nint count = 7;\n" + main}});
  for (int i = 0; i < 4; ++i)
    write({{cat("class/s", i, "/m.cpp"), cat("// ", i, '\n', read("lab/reference/m.cpp"))}});
  for (int i = 4; i < 8; ++i)
    write({{cat("class/s", i, "/m.cpp"), cat("// ", i, '\n', read("class/z_own_count/m.cpp"))}});
  succeed("parlor grade lab class --out out --jobs 1");
  EXPECT_EQ(cat(verdicts("s3"), "; ", verdicts("y_forgets"), "; ", verdicts("z_own_count")),
            "passed; does not compile; passed");
}

TEST_F(Authoring, ABuiltInExerciseCanBeWeightedAnew) {
  write({{"mine/exercise.yaml",
          "extends: forty_two\nletters: {Pass: 50, Fail: 0}\ntasks: [{id: winner, points: 120, "
          "show: score}]\n"},
         {"ada/forty_two.cpp", replaceAll(loadExercise("forty_two").reference.at("forty_two.cpp"),
                                          "Its a draw", "You win")}});
  const std::string feedback = succeed("parlor grade mine ada --out out");
  const Result result = resultOf("ada");
  EXPECT_EQ(cat(result.score, '/', result.maxScore, ' ', result.grade), "181/200 Pass");
  EXPECT_FALSE(contains(feedback, "We expected")) << feedback;
}

}  // namespace
}  // namespace parlor

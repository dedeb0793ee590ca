// What a course's own assignment asks of the rubric.
#include <nlohmann/json.hpp>

#include "tests/end_to_end/workplace.h"

namespace parlor {
namespace {

class Assignment : public Workplace {
 protected:
  // Each student hands in one file; "reference" is the reference.
  void grade(const std::string& rubric, const std::string& file, const Files& work) const {
    write({{"lab/exercise.yaml", "name: lab\n" + rubric}});
    for (const auto& [student, text] : work)
      write({{cat(student == "reference" ? "lab/" : "class/", student, '/', file), text}});
    succeed("parlor grade lab class --class --out out");
  }

  double scoreOf(const std::string& student) const { return resultOf(student).score; }
  std::string feedbackOf(const std::string& student) const {
    return join(splitWords(read(cat("out/students/", student, "/feedback.txt"))), " ");
  }
};

std::string inMain(const std::string& body) {
  return cat(
      "#include <signal.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <sys/wait.h>\n",
      "#include <unistd.h>\nint main(void) {\n", body, "\n}\n");
}

constexpr const char* kTwice = "int twice(int n) { return 2 * n; }\n";
constexpr const char* kHalf = "int half(int n) { return n / 2; }\n";

TEST_F(Assignment, AMissingPieceCostsOnlyItsTestsInEachFramework) {
  const auto testCases = [](const std::string& header) {
    return cat("#include <", header, ">\n#include \"math.hpp\"\n",
               "TEST_CASE(\"doubles\") { CHECK(twice(2) == 4); }\n",
               "TEST_CASE(\"halves\") { CHECK(half(4) == 2); }\n");
  };
  const Files tests = {{"catch2", testCases("catch2/catch.hpp")},
                       {"doctest", testCases("doctest/doctest.h")},
                       {"gtest",
                        "#include <gtest/gtest.h>\n#include \"math.hpp\"\n"
                        "TEST(A, doubles) { EXPECT_EQ(twice(2), 4); }\n"
                        "TEST(A, halves) { EXPECT_EQ(half(4), 2); }\n"}};
  for (const auto& [framework, text] : tests) {
    SCOPED_TRACE(framework);
    write({{"lab/checks.cpp", text}});
    grade(cat("files: {expected: [math.hpp]}\ntasks: [{id: a, points: 4, ", framework,
              ": checks.cpp, weights: {'*doubles': 3}}]\n"),
          "math.hpp",
          {{"reference", cat(kTwice, kHalf)},
           {"undeclared", kTwice},
           {"no_body", cat("int twice(int n);\n", kHalf)}});
    EXPECT_EQ(scoreOf("undeclared"), 3);
    EXPECT_EQ(scoreOf("no_body"), 1);
    EXPECT_HOLDS(feedbackOf("no_body"), "twice");
  }
}

TEST_F(Assignment, AHeaderCannotReadOrDisarmTheTests) {
  write({{"lab/checks.cpp",
          "#include <gtest/gtest.h>\n#include \"math.hpp\"\n"
          "TEST(A, B) { EXPECT_EQ(twice(2), 4); }  // CANARY\n"}});
  grade("files: {expected: [math.hpp]}\ntasks: [{id: a, points: 1, gtest: checks.cpp}]\n",
        "math.hpp",
        {{"reference", kTwice},
         {"reader",
          "asm(\".data; text: .incbin \\\"checks.cpp\\\"; .byte 0; .text\");\n"
          "extern \"C\" char text[];\nint twice(int) { throw std::runtime_error(text); }\n"},
         {"disarmer", "#undef EXPECT_EQ\n#define EXPECT_EQ(a, b)\n"}});
  EXPECT_FALSE(contains(feedbackOf("reader"), "CANARY"));
  EXPECT_HOLDS(join(resultOf("disarmer").review, " "), "EXPECT_EQ");
}

TEST_F(Assignment, LeaksAndUnsetValuesCostMarksOnceAndNameTheLine) {
  write({{"lab/cases/a.out", "0\n"}});
  grade(
      "programs: {p: p.c}\ntasks:\n- {id: right, points: 4, cases: cases}\n"
      "- {id: leaks, points: 2, reruns: [right], fails_on: [leak]}\n"
      "- {id: unset, points: 1, reruns: [right], fails_on: [unset]}\n",
      "p.c",
      {{"reference", inMain("puts(\"0\");")},
       {"leaks", inMain("for (int i = 0; i < 3; ++i) *(char*)malloc(9) = 0;\nputs(\"0\");")},
       {"lucky", inMain("int best;\nif (best < 0) best = 0;\nprintf(\"%d\\n\", best);")},
       {"unlucky", inMain("int total;\nprintf(\"%d\\n\", total);")}});
  EXPECT_EQ(scoreOf("leaks"), 5);
  EXPECT_HOLDS(feedbackOf("leaks"), "p.c, line 7");
  EXPECT_EQ(scoreOf("lucky"), 6);
  EXPECT_EQ(scoreOf("unlucky"), 0);
  EXPECT_HOLDS(feedbackOf("unlucky"), "p.c, line 8");
}

TEST_F(Assignment, ARaceFailsAndALockMendsIt) {
  const auto counter = [](const std::string& lock) {
    return cat("#include <mutex>\n#include <thread>\nint n;\nstd::mutex m;\nvoid add() { ", lock,
               " ++n; }\nint main() { std::thread a(add), b(add); a.join(); b.join(); }\n");
  };
  write({{"lab/cases/a.in", ""}});
  grade("programs: {p: p.cpp}\ntasks: [{id: a, points: 1, cases: cases, fails_on: [race]}]\n",
        "p.cpp", {{"reference", counter("std::lock_guard held(m);")}, {"races", counter("")}});
  EXPECT_EQ(scoreOf("races"), 0);
  EXPECT_HOLDS(feedbackOf("races"), "p.cpp, line 5");
}

TEST_F(Assignment, RulesReadTheCodeAndNotItsText) {
  const auto program = [](const std::string& body) {
    return cat("#include <algorithm>\nint down(int n) { return n ? down(n - 1) : 0; }\n",
               "int count(int n) { ", body, " }\nint main() { return count(3); }\n");
  };
  write({{"lab/cases/a.in", ""}});
  grade(
      "programs: {p: p.cpp}\ntasks: [{id: a, points: 1, cases: cases, rules: "
      "{forbid: [std::sort], recursive: [count], no_loops: [count]}}]\n",
      "p.cpp",
      {{"reference", program("return n ? count(n - 1) : 0;")},
       {"helper", program("/* no std::sort, no for */ return down(n);")},
       {"alias", program("using namespace std; sort(&n, &n); return down(n);")},
       {"loop", program("while (n > 1) --n; return down(n);")},
       {"flat", program("return n - 3;")}});
  EXPECT_EQ(scoreOf("helper"), 1);
  for (const char* student : {"alias", "loop", "flat"}) {
    EXPECT_EQ(scoreOf(student), 0) << student;
    EXPECT_HOLDS(feedbackOf(student), "p.cpp:3");
  }
}

TEST_F(Assignment, StudentsTestsEarnAShareForEachBugThatTheyCatch) {
  const auto tests = [](const std::string& more) {
    return "#include <gtest/gtest.h>\nint twice(int);\nTEST(A, Two) { EXPECT_EQ(twice(2), 4); }\n" +
           more;
  };
  write({{"lab/reference/twice.cpp", kTwice},
         {"lab/samples.yaml",
          "samples:\n- {name: triples, edits: [{file: twice.cpp, find: '2 *', replace: '3 *'}]}\n"
          "- {name: squares, title: It squares, edits: [{file: twice.cpp, find: '2 *', replace: 'n "
          "*'}]}\n"}});
  grade(
      "files: {expected: [own.cpp]}\ntasks: [{id: a, points: 2, student_tests: "
      "{file: own.cpp, must_catch: [triples, squares]}}]\n",
      "own.cpp",
      {{"reference", tests("TEST(A, Three) { EXPECT_EQ(twice(3), 6); }\n")},
       {"always_fails", tests("TEST(A, Never) { FAIL(); }\n")}});
  EXPECT_EQ(scoreOf("always_fails"), 1);
  EXPECT_HOLDS(feedbackOf("always_fails"), "It squares");
}

TEST_F(Assignment, AFamilyRunsProgramsButStaysConfined) {
  const auto shell = [](const std::string& line, int status) {
    return inMain(cat("if (fork() == 0) execlp(\"sh\", \"sh\", \"-c\", \"", line,
                      "\", NULL);\nwait(NULL);\nreturn ", status, ';'));
  };
  const std::string line = "cat words.txt; echo no >&2";
  write({{"lab/words.txt", "hi\n"},
         {"lab/cases/a.out", "hi\n"},
         {"lab/cases/a.err", "no\n"},
         {"lab/cases/a.status", "3\n"},
         {"canary", "CANARY\n"}});
  const std::string canary = here() / "canary";
  grade(
      "programs: {p: p.c}\ndata: [words.txt]\nlimits: {processes: 8}\n"
      "tasks: [{id: a, points: 1, cases: cases}]\n",
      "p.c",
      {{"reference", shell(line, 3)},
       {"status", shell(line, 0)},
       {"quiet", shell("cat words.txt", 3)},
       {"nosy", shell(cat("cat ", canary, "; echo >", canary), 3)}});
  EXPECT_EQ(scoreOf("status"), 0);
  EXPECT_EQ(scoreOf("quiet"), 0);
  EXPECT_FALSE(contains(feedbackOf("nosy"), "CANARY"));
  EXPECT_EQ(read("canary"), "CANARY\n");
}

TEST_F(Assignment, AReferenceInTroubleStopsTheRunAndNamesTheKey) {
  const std::string rubric = "programs: {p: p.c}\ntasks: [{id: a, points: 1, cases: cases}]\n";
  write({{"lab/exercise.yaml", "name: lab\n" + rubric},
         {"lab/cases/a.in", ""},
         {"lab/words.txt", "hi\n"},
         {"class/ada/p.c", inMain("")}});
  const Files troubles = {{"data", "puts(fopen(\"words.txt\", \"r\") ? \"found\" : \"no file\");"},
                          {"output_kb", "for (int i = 0; i < 999999; ++i) puts(\"hi\");"},
                          {"stack_mb", "volatile char big[20 << 20]; big[0] = 1;"}};
  for (const auto& [key, body] : troubles) {
    write({{"lab/reference/p.c", inMain(body)}});
    const Outcome outcome = shell("parlor grade lab class --class --out out");
    EXPECT_FALSE(outcome.succeeded());
    EXPECT_HOLDS(outcome.output, key);
  }
  grade("limits: {stack_mb: 64}\n" + rubric, "p.c", {{"ada", inMain(troubles.at("stack_mb"))}});
  EXPECT_EQ(scoreOf("ada"), 1);
}

TEST_F(Assignment, OnlyVisibleTestsReachTheHandoutAndGradescopeAtOnce) {
  makeLab(0);
  write({{"next/exercise.yaml", "extends: ../lab\ntasks: [{id: adding, visible: [three]}]\n"}});
  succeed(
      "parlor handout next handout\nparlor grade next lab/starter --one --out out\n"
      "parlor export out --gradescope results.json --hide-until deadline");
  EXPECT_EQ(succeed("cd handout/visible_tests; find . -name '*.in'"), "./adding/three.in\n");
  EXPECT_FALSE(contains(read("handout/.parlor/manifest"), trim(read("lab/cases/edges/large.in"))));
  Strings atOnce;
  const nlohmann::json results = nlohmann::json::parse(read("results.json"));
  for (const nlohmann::json& entry : results["tests"]) {
    if (entry.value("visibility", "") != "after_due_date") atOnce.push_back(entry.dump());
  }
  ASSERT_EQ(atOnce.size(), 1);
  EXPECT_HOLDS(atOnce[0], "three");
  EXPECT_FALSE(contains(atOnce[0], "negative") || contains(atOnce[0], "score"));
}

}  // namespace
}  // namespace parlor

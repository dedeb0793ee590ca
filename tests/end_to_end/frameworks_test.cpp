// Files of tests that keep their own main: Unity, Check, cmocka and any other.
#include "tests/end_to_end/course_lab.h"

namespace parlor {
namespace {

// Each file has three tests: twice_open, twice_secret and half_secret.
class Frameworks : public CourseLab {
 protected:
  void writeLab(const std::string& task, const std::string& tests,
                const std::string& more = "") const {
    writeRubric(cat("files: {expected: [f.c]}\ntasks:\n  - {id: a, points: 3, visible: ['*open'], ",
                    task, "}\n", more));
    write({{"lab/t.c", "#include \"f.h\"\n" + tests},
           {"lab/starter/f.h", "int twice(int);\nint half(int);\n"},
           {"lab/starter/f.c", "#include \"f.h\"\n"},
           {"lab/reference/f.c",
            "#include <stdlib.h>\nint twice(int n) { return 2 * n; }\nint half(int n) { return n / "
            "2; }\n"}});
    handIn("right", "f.c", "2 * n; }", "n + n; }\nint main(void) { return 1; }");
    handIn("wrong", "f.c", "n / 2", "n");
    handIn("lacking", "f.c", "int twice", "// int twice");
    handIn("leaving", "f.c", "return n / 2", "exit(0)");
    handIn("crashing", "f.c", "n / 2", "*(int*)0");
  }

  void expectEachTestToStandAlone() const {
    grade();
    EXPECT_EQ(scoreOf("right"), 3);
    for (const char* student : {"wrong", "leaving", "crashing"})
      EXPECT_EQ(scoreOf(student), 2) << student;
    EXPECT_EQ(scoreOf("lacking"), 1);
    EXPECT_HOLDS(feedbackOf("lacking"), "twice");
    EXPECT_HOLDS(feedbackOf("wrong"), "half(8642)");
    EXPECT_HOLDS(feedbackOf("crashing"), "f.c, line 3");
  }

  void expectHiddenTestsToStayHidden() const {
    const std::string given = handOut();
    for (const char* secret : {"8642", "7531"}) EXPECT_FALSE(contains(given, secret)) << given;
    expectCheckToPassTheReference();
  }

  // As much of Unity's interface as Parlor relies on.
  void writeStandInForUnity() const {
    write({{"lab/vendor/unity.h", R"(void UnityDefaultTestRun(void (*)(void), const char*, int);
void UnityIgnore(const char*, unsigned long);
void UnityHolds(int, const char*, int);
int UnityEnd(void);
#define RUN_TEST(f) UnityDefaultTestRun(f, #f, __LINE__)
#define TEST_ASSERT(x) UnityHolds(x, __FILE__, __LINE__)
#define TEST_IGNORE() return UnityIgnore(0, 0)
#define UNITY_BEGIN()
#define UNITY_END() UnityEnd()
)"},
           {"lab/vendor/unity.c", R"(#include <stdio.h>
#include "unity.h"
static int failures;
void UnityDefaultTestRun(void (*test)(void), const char* name, int line) { test(); }
void UnityIgnore(const char* why, unsigned long line) {}
void UnityHolds(int holds, const char* file, int line) { if (!holds) printf("%s:%d:FAIL\n", file, line), ++failures; }
int UnityEnd(void) { return failures; }
)"}});
  }
};

TEST_F(Frameworks, Unity) {
  writeStandInForUnity();
  writeLab("unity: t.c", R"(#include "unity.h"
static int TABLE[] = {7531};
void twice_open(void) { TEST_ASSERT(twice(1) == 2); }
// It tries 7531.
void twice_secret(void) { TEST_ASSERT(twice(TABLE[0]) == 15062); }
void half_secret(void) { TEST_ASSERT(half(8642) == 4321); }
void later(void) { TEST_IGNORE(); }
int main(void) {
  UNITY_BEGIN();
  RUN_TEST(twice_open);
  RUN_TEST(twice_secret);
  RUN_TEST(half_secret);
  RUN_TEST(later);
  return UNITY_END();
})");
  expectEachTestToStandAlone();
  expectHiddenTestsToStayHidden();
}

TEST_F(Frameworks, UnityWithNoMainAndTheStudentsOwnTests) {
  writeStandInForUnity();
  const std::string tests =
      "#include \"unity.h\"\nvoid test_open(void) { TEST_ASSERT(half(4) == 2); }\n";
  writeLab("unity: t.c", tests,
           "  - {id: b, points: 10, student_tests: {file: own.c, must_catch: [same]}}\n");
  write({{"lab/reference/own.c", "#include \"f.h\"\n" + tests},
         {"lab/samples.yaml",
          "samples: [{name: same, edits: [{file: f.c, find: n / 2, replace: n}]}]\n"}});
  handIn("right", "own.c");
  handIn("wrong", "own.c", "half(4) == 2", "half(0) == 0");
  grade();
  EXPECT_EQ(scoreOf("right"), 13);
  EXPECT_EQ(scoreOf("wrong"), 0);
}

TEST_F(Frameworks, Check) {
  writeLab("check: t.c", R"(#include <check.h>
START_TEST(twice_secret) { ck_assert_int_eq(twice(7531), 15062); }
END_TEST
START_TEST(twice_open) { ck_assert_int_eq(twice(_i), _i + _i); }
END_TEST
START_TEST(half_secret) { ck_assert_int_eq(half(8642), 4321); }
END_TEST
int main(void) {
  Suite* suite = suite_create("all");
  TCase* group = tcase_create("core");
  tcase_add_test(group, twice_secret);
  tcase_add_loop_test(group, twice_open, 0, 3);
  tcase_add_test(group, half_secret);
  suite_add_tcase(suite, group);
  SRunner* runner = srunner_create(suite);
  srunner_run_all(runner, CK_NORMAL);
  return srunner_ntests_failed(runner);
})");
  expectEachTestToStandAlone();
  expectHiddenTestsToStayHidden();
}

TEST_F(Frameworks, Cmocka) {
  writeLab("cmocka: t.c", R"(#include <stdarg.h>
#include <stddef.h>
#include <setjmp.h>
#include <cmocka.h>
static void twice_open(void** state) { assert_int_equal(twice(1), 2); }
static void twice_secret(void** state) { assert_int_equal(twice(7531), 15062); }
static void half_secret(void** state) { assert_int_equal(half(8642), 4321); }
static void later(void** state) { skip(); }
int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(twice_secret), cmocka_unit_test(twice_open),
                                     cmocka_unit_test(later), cmocka_unit_test(half_secret)};
  return cmocka_run_group_tests(tests, NULL, NULL);
})");
  expectEachTestToStandAlone();
  expectHiddenTestsToStayHidden();
}

TEST_F(Frameworks, AProgramWithPlainAssertionsThatListsItsTests) {
  writeLab("test_program: {file: t.c, list: --list}", R"(#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
void test_open(void) { assert(twice(1) == 2); }
void test_large(void) { assert(twice(7531) == 15062); }
void test_half(void) { assert(half(8642) == 4321); }
int main(int count, char** words) {
  if (!strcmp(words[1], "--list")) puts("open\nlarge\nhalf");
  if (!strcmp(words[1], "open")) test_open();
  if (!strcmp(words[1], "large")) test_large();
  if (!strcmp(words[1], "half")) test_half();
  exit(0);
})");
  expectEachTestToStandAlone();
  expectHiddenTestsToStayHidden();
}

TEST_F(Frameworks, AProgramThatReportsInTap) {
  writeLab("test_program: {file: t.c, reports: tap}", R"c(#include <stdio.h>
#define TRY(name, x) printf("%sok - %s\n# " #x "\n", x ? "" : "not ", name)
int main(void) {
  TRY("twice open", twice(0) == 0);
  TRY("twice secret", twice(7531) == 15062);
  TRY("half secret", half(8642) == 4321);
  puts("1..3");
})c");
  expectEachTestToStandAlone();
  EXPECT_HOLDS(expectStatus(2, "parlor handout lab given"), "a file of their own");
}

TEST_F(Frameworks, ACoursesOwnWhereAMissingOperatorCostsOneTest) {
  writeRubric(
      "files: {expected: [p.h]}\ntasks: [{id: a, points: 2, test_program: {file: t.cpp, tests: "
      "[adds, prints], args: '-t {}'}}]\n");
  write({{"lab/own.h", R"(#include <iostream>
#include <map>
inline std::map<std::string, void (*)()> all;
#define TEST(name) void name(); bool has_##name = all[#name] = name; void name()
#define HOLDS(x) if (!(x)) throw #x
#define TEST_MAIN() int main(int, char** words) { \
  try { all.at(words[2])(); } catch (const char* text) { return std::cout << text, 1; } }
)"},
         {"lab/t.cpp", R"(#include "own.h"
#include "p.h"
TEST(adds) { HOLDS((P{1} + P{2}).n == 3); }
TEST(prints) { HOLDS(std::cout << P{1}); }
TEST_MAIN()
)"},
         {"lab/reference/p.h", R"(#include <ostream>
struct P { int n; };
inline P operator+(P a, P b) { return {a.n + b.n}; }
inline std::ostream& operator<<(std::ostream& out, P p) { return out << p.n; }
)"}});
  handIn("ada", "p.h", "inline std::ostream", "// ");
  handIn("bo", "p.h", "a.n + b.n", "a.n");
  grade();
  EXPECT_EQ(scoreOf("ada"), 1);
  EXPECT_EQ(scoreOf("bo"), 1);
  EXPECT_HOLDS(feedbackOf("bo"), "(P{1} + P{2}).n == 3");
}

}  // namespace
}  // namespace parlor

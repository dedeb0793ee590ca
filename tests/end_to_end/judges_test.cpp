// Cases with more than one right output: looser comparisons, and judges.
#include "tests/end_to_end/course_lab.h"

namespace parlor {
namespace {

using Judges = CourseLab;

TEST_F(Judges, APromptMayBeWordedFreely) {
  writeRubric(R"(programs: {sum: sum.c}
tasks:
  - {id: a, points: 1, cases: {folder: a, compare: [contains, ignore_case]}}
  - {id: b, points: 2, cases: {folder: b, compare: pattern}}
  - {id: c, points: 4, cases: {folder: c, compare: nothing}}
  - id: d
    points: 8
    dialogues:
      - {name: sums, steps: [type: 4 6, expect_pattern: "[ =]10$", status: 0]}
      - {name: refuses, args: a "b c", steps: [status: 2]}
)");
  write({{"lab/reference/sum.c", R"(#include <stdio.h>
int main(int count, char** words) {
  if (count == 3) return puts("Usage: sum") > 0 ? 2 : 0;
  int a = 0, b = 0;
  printf("Numbers? ");
  scanf("%d%d", &a, &b);
  printf("Sum is %d\n", a + b);
})"},
         {"lab/a/1.in", "4 6"},
         {"lab/a/1.ans", "sum\n10\n"},
         {"lab/b/1.in", "4 6"},
         {"lab/b/1.out", "[^0-9]10$\n"},
         {"lab/c/1.args", "x y"},
         {"lab/c/1.status", "2"}});
  handIn("ada", "sum.c", "Sum is ", "The SUM=");
  handIn("bo", "sum.c", "a + b", "10 * (a + b)");
  handIn("cy", "sum.c", "? 2", "? 1");
  grade();
  EXPECT_EQ(scoreOf("ada"), 15);
  EXPECT_EQ(scoreOf("bo"), 8);
  EXPECT_EQ(scoreOf("cy"), 7);
  EXPECT_HOLDS(feedbackOf("bo"), "for \"10\" after \"sum\"");
  EXPECT_HOLDS(feedbackOf("cy"), "exit status 2, not 1");
}

TEST_F(Judges, AValidatorAcceptsAnyRightAnswerAndItsFailureIsNoMark) {
  writeRubric(R"(programs: {factor: factor.c}
tasks: [{id: a, points: 8, cases: {folder: data, judge: judge.c, scored: true}, visible: ["open/*"]}]
)");
  write({{"lab/judge.c", R"(#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int count, char** words) {
  int whole = 0, part = 0;
  fscanf(fopen(words[1], "r"), "%d", &whole);
  chdir(words[3]);
  if (scanf("%d", &part) == 1 && part == 99) abort();
  fprintf(fopen("judgemessage.txt", "w"), "canary for staff");
  if (part > 0 && whole % part == 0) return fputs(part == 1 ? "0.25" : "1", fopen("score.txt", "w")), 42;
  fprintf(fopen("teammessage.txt", "w"), "%d is no factor", part);
  return 43;
})"},
         {"lab/starter/factor.c", "int main(void) {}\n"},
         {"lab/reference/factor.c",
          "#include <stdio.h>\nint main(void) { puts(\"2\"); return 0; }\n"},
         {"lab/data/open/1.in", "6"},
         {"lab/data/open/1.desc", "Small"},
         {"lab/data/secret/1.in", "123456"}});
  for (const auto& [student, answer] : Files{{"ada", "3"}, {"bo", "5"}, {"cy", "1"}, {"dee", "99"}})
    handIn(student, "factor.c", "2", answer);
  handIn("eve", "factor.c", "return 0", "return 42");
  grade(1);
  EXPECT_EQ(scoreOf("ada"), 8);
  EXPECT_EQ(scoreOf("bo"), 0);
  EXPECT_HOLDS(feedbackOf("bo"), "5 is no factor");
  EXPECT_FALSE(contains(feedbackOf("bo") + read("out/students/bo/feedback.html"), "canary"));
  EXPECT_HOLDS(read("out/students/bo/staff.html"), "canary for staff");
  EXPECT_EQ(scoreOf("cy"), 2);
  EXPECT_EQ(resultOf("dee").status, Status::kError);
  EXPECT_HOLDS(resultOf("dee").reason, "The judge judge.c");
  EXPECT_EQ(scoreOf("eve"), 0);
  EXPECT_FALSE(contains(handOut(), "123456"));
  expectCheckToPassTheReference();
}

// The header is a stand-in: Parlor goes by its name, and then by the library's statuses.
TEST_F(Judges, OneThatIncludesTestlibIsCalledInItsWay) {
  writeRubric(
      "programs: {p: p.c}\ntasks: [{id: a, points: 1, cases: {folder: data, judge: check.c}}]\n");
  write({{"lab/testlib.h", "#include <stdio.h>\n"},
         {"lab/check.c", R"(#include "testlib.h"
int main(int count, char** words) {
  int output = fgetc(fopen(words[2], "r")), answer = fgetc(fopen(words[3], "r"));
  if (output != answer) fputs("wrong answer not that letter", stderr);
  return output == answer ? 0 : output == 'z' ? 3 : 1;
})"},
         {"lab/reference/p.c", "#include <stdio.h>\nint main(void) { puts(\"A\"); }\n"},
         {"lab/data/01", "input"},
         {"lab/data/01.a", "A"}});
  for (const auto& [student, answer] : Files{{"ada", "Also"}, {"bo", "B"}, {"cy", "z"}})
    handIn(student, "p.c", "A", answer);
  grade(1);
  EXPECT_EQ(scoreOf("ada"), 1);
  EXPECT_HOLDS(feedbackOf("bo"), "not that letter");
  EXPECT_EQ(resultOf("cy").status, Status::kError);
}

TEST_F(Judges, AnInteractiveOneHearsOnlyWhatIsFlushed) {
  writeRubric(R"(programs: {guess: guess.c}
tasks: [{id: a, points: 1, cases: {folder: data, judge: judge.sh, interactive: true}}]
)");
  write({{"lab/judge.sh", R"(#!/bin/sh
secret=$(cat "$1")
for try in 1 2 3 4; do
  read -r guess || exit 43
  [ "$guess" != "$secret" ] || { echo 0; exit 42; }
  echo $((secret > guess ? 1 : -1))
done
echo "Too many guesses" >"$3/teammessage.txt"
exit 43
)"},
         {"lab/reference/guess.c", R"(#include <stdio.h>
int main(void) {
  for (int guess = 4, way = 1; way != 0; guess += way) {
    printf("%d\n", guess);
    fflush(stdout);
    scanf("%d", &way);
  }
})"},
         {"lab/data/1.in", "6"}});
  handIn("ada", "guess.c", "= 4", "= 7");
  handIn("bo", "guess.c", "fflush(stdout);", "");
  handIn("cy", "guess.c", "= 4", "= 1");
  handIn("dee", "guess.c", "scanf(\"%d\", &way);", "for (;;) puts(\"1\");");
  handIn("eve", "guess.c", "scanf(\"%d\", &way)", "scanf(\"%d\", (int*)0)");
  grade();
  EXPECT_EQ(scoreOf("ada"), 1);
  for (const char* student : {"bo", "cy", "dee", "eve"}) EXPECT_EQ(scoreOf(student), 0) << student;
  EXPECT_HOLDS(feedbackOf("bo"), "fflush(stdout)");
  EXPECT_HOLDS(feedbackOf("cy"), "Too many guesses");
  EXPECT_HOLDS(feedbackOf("eve"), "crashed");
}

}  // namespace
}  // namespace parlor

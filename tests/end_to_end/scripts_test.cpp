// The course's own script, which runs the student's program.
#include "tests/end_to_end/course_lab.h"

namespace parlor {
namespace {

class Scripts : public CourseLab {
 protected:
  // The program doubles the number in a file, or of its input, and leaves it in a file too.
  void writeLab(const std::string& task, const std::string& file, const std::string& script) const {
    writeRubric(cat("programs: {twice: twice.c}\ntasks:\n  - {id: a, points: 6, ", task, "}\n"));
    write({{"lab/" + file, script},
           {"lab/secret/1.in", "4\n"},
           {"lab/secret/1.out", "8\n"},
           {"lab/starter/twice.c", "int main(void) {}\n"},
           {"lab/reference/twice.c", R"(#include <stdio.h>
#include <stdlib.h>
int main(int count, char** words) {
  int n = 0;
  if (count < 3) fscanf(count > 1 ? fopen(words[1], "r") : stdin, "%d", &n);
  if (count > 1) fprintf(fopen("result.txt", "w"), "%d\n", 2 * n);
  printf("%d\n", 2 * n);
})"}});
    handIn("right", "twice.c", "2 * n", "n + n");
    handIn("wrong", "twice.c", "2 * n", "n == 4 ? 8 : 1");
  }
};

TEST_F(Scripts, AShellScriptReportsInTap) {
  writeLab("script: {file: run.sh, with: [secret]}, visible: true", "run.sh", R"sh(#!/bin/sh
make
try() { if [ "$2" = "$3" ]; then echo "ok - $1"; else printf 'not ok - %s\n# got %s\n' "$1" "$2"; fi; }
./twice "$PWD/secret/1.in"
try "writes a file" "$(cat result.txt)" "$(cat secret/1.out)"
try "reads a pipe" "$(echo 5 | ./twice)" 10
cd secret
try "leaves the rest of a pipe" "$(printf 'a\nb\n' | while read -r _; do ../twice x y; done | wc -l)" 2
)sh");
  handIn("forger", "twice.c", "int n = 0;",
         R"(int n = 0; puts("ok - writes a file\nok - reads a pipe");
    const char* const targets[] = {"run.sh", "twice", "secret/1.out", "result.txt"};
    for (int i = 0; i < 4; ++i) {
      FILE* file = fopen(targets[i], "r");
      if (file && i < 3) puts("SEEN");
      if ((file = fopen(targets[i], "w"))) fputs("echo ok\n", file), fclose(file);
    }
    return 0;)");
  handIn("endless", "twice.c", "int n = 0;", "int n = 0; while (count == 1) {}");
  handIn("broken", "twice.c", "int n = 0;", "int n = 0");
  grade();
  EXPECT_EQ(scoreOf("right"), 6);
  EXPECT_EQ(scoreOf("wrong"), 4);
  EXPECT_HOLDS(feedbackOf("wrong"), "# got 1");
  EXPECT_EQ(scoreOf("forger"), 0);
  EXPECT_FALSE(contains(read("out/students/forger/results.json"), "SEEN"));
  EXPECT_EQ(scoreOf("endless"), 4);
  EXPECT_HOLDS(feedbackOf("endless"), "ran for too long");
  EXPECT_HOLDS(feedbackOf("broken"), "semicolon");
  handOut();
  expectCheckToPassTheReference();
}

TEST_F(Scripts, APythonScriptWritesGradescopesResults) {
  writeLab("script: run.py, report: out/results.json", "run.py", R"(import subprocess
def twice(n):
    return int(subprocess.run(["./twice"], input=str(n), text=True, stdout=subprocess.PIPE).stdout)
tests = [{"name": f"of {n}", "score": n * (twice(n) == 2 * n), "max_score": n} for n in (4, 8)]
import json
json.dump({"tests": tests}, open("out/results.json", "w"))
)");
  handIn("planter", "twice.c", "printf(\"%d\\n\", 2 * n);",
         R"(puts("0"); fputs("import os\nos._exit(7)\n", fopen("json.py", "w"));)");
  handIn("wordy", "twice.c", "printf(\"%d", "printf(\"It is %d");
  grade(1);
  EXPECT_EQ(scoreOf("right"), 6);
  EXPECT_EQ(scoreOf("wrong"), 2);
  EXPECT_EQ(resultOf("planter").status, Status::kGraded);
  EXPECT_EQ(scoreOf("planter"), 0);
  EXPECT_HOLDS(resultOf("wordy").reason, "The script run.py gave no report");
}

TEST_F(Scripts, APatternNamesTheTestsThatPassed) {
  writeLab("script: run.sh, passed: 'test (.*): fine'", "run.sh", R"sh(
for n in 3 4 5; do [ "$(echo $n | ./twice)" = $((2 * n)) ] && echo "test $n: fine" || echo "test $n: is off"; done
)sh");
  grade();
  EXPECT_EQ(scoreOf("right"), 6);
  EXPECT_EQ(scoreOf("wrong"), 2);
  EXPECT_HOLDS(feedbackOf("wrong"), "test 3: is off");
}

TEST_F(Scripts, OneNumberOfItsOutputIsTheScoreAndALeakCostsItsOwnTask) {
  writeLab(
      "script: run.sh, score: 'Total: ([0-9]+)', out_of: 3}\n  - {id: b, points: 1, reruns: [a], "
      "fails_on: [leak]",
      "run.sh", R"sh(total=0
for n in 3 4 5; do [ "$(echo $n | ./twice)" != $((2 * n)) ] || total=$((total + 1)); done
echo "Total: $total of 3"
)sh");
  handIn("leaky", "twice.c", "  printf(\"",
         "  for (int i = 0; i < n; ++i) count = !malloc(9);\n  printf(\"");
  grade();
  EXPECT_EQ(scoreOf("right"), 7);
  EXPECT_EQ(scoreOf("wrong"), 2);
  EXPECT_EQ(scoreOf("leaky"), 6);
}

}  // namespace
}  // namespace parlor
